//! The ways in which a letter can fail to go.

#[derive(Debug, thiserror::Error)]
pub enum SendFailure {
    /// The relay cannot be reached, so no mail can go.
    #[error("{0}")]
    Down(String),
    /// It answers, but refuses the greeting or the login.
    #[error("{0}")]
    ShutOut(String),
    #[error("{}", .refusal.reason)]
    Refused {
        refusal: RelayRefusal,
        is_of_address: bool,
    },
    /// The letter cannot be put into words.
    #[error("{0}")]
    Broken(String),
}

#[derive(Clone, Debug)]
pub struct RelayRefusal {
    pub reason: String,
    /// The reply says never, and not later.
    pub is_final: bool,
}
