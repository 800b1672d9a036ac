//! How a step of the referee fails: it is refused, or something is wrong on our side.

use crate::chess::BadPosition;
use crate::club::LeaveRefusal;
use crate::referee::{AdminError, CompetitionError, CompetitionRefusal, Fault, Refusal};

#[derive(Debug)]
pub enum Error {
    Refused(Box<Refusal>),
    Fault(Fault),
}

impl Error {
    /// For a step that has no reason to be refused.
    pub fn into_fault(self) -> Fault {
        match self {
            Self::Refused(refusal) => Fault::Bug(format!("unexpectedly refused: {refusal:?}")),
            Self::Fault(fault) => fault,
        }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(Box::new(refusal))
    }
}

impl From<LeaveRefusal> for Error {
    fn from(refusal: LeaveRefusal) -> Self {
        Refusal::Leave(refusal).into()
    }
}

impl From<AdminError> for Error {
    fn from(error: AdminError) -> Self {
        Refusal::Admin(error).into()
    }
}

impl From<CompetitionRefusal> for Error {
    fn from(refusal: CompetitionRefusal) -> Self {
        Refusal::Competition(refusal).into()
    }
}

impl From<CompetitionError> for Error {
    fn from(error: CompetitionError) -> Self {
        AdminError::Competition(error).into()
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl From<BadPosition> for Error {
    fn from(error: BadPosition) -> Self {
        Self::Fault(error.into())
    }
}
