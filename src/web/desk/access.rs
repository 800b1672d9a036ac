//! The organiser who is at the desk.

use std::ops::Deref;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use crate::notice::Exchange;
use crate::referee::Fault;
use crate::web::request::{App, EarlyResponse, Organiser, Signed, Visitor};

/// Every page of the desk reads the club through this, and so has juniors' full names.
pub struct Desk(Signed);

impl Desk {
    pub async fn look<T: Send + 'static>(
        &self,
        read: impl FnOnce(&mut Exchange<'_>) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, EarlyResponse> {
        self.0
            .look(|exchange| {
                exchange.show_full_names();
                read(exchange)
            })
            .await
    }
}

impl FromRequestParts<App> for Desk {
    type Rejection = EarlyResponse;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, EarlyResponse> {
        let Organiser(signed) = Organiser::from_request_parts(parts, app).await?;
        Ok(Self(signed))
    }
}

impl Deref for Desk {
    type Target = Signed;

    fn deref(&self) -> &Signed {
        &self.0
    }
}

impl AsRef<Visitor> for Desk {
    fn as_ref(&self) -> &Visitor {
        self
    }
}
