//! The kinds of visitor. A handler says who may see its page by the kind that it takes.

use std::ops::Deref;

use axum::extract::FromRequestParts;
use axum::http::StatusCode;
use axum::http::request::Parts;

use super::language::DESK_LANGUAGE;
use super::response::EarlyResponse;
use super::state::App;
use super::visitor::Visitor;
use crate::club::Member;
use crate::text::say;

/// A visitor who may see the public pages.
pub struct PublicVisitor(pub Visitor);

/// A visitor who has signed in.
pub struct Signed {
    visitor: Visitor,
    pub me: Member,
}

pub struct Organiser(pub Signed);

impl FromRequestParts<App> for PublicVisitor {
    type Rejection = EarlyResponse;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, EarlyResponse> {
        let visitor = Visitor::from_request_parts(parts, app).await?;
        if !visitor.may_see_public_pages() {
            Err(visitor.sign_in_first())
        } else {
            Ok(Self(visitor))
        }
    }
}

impl FromRequestParts<App> for Signed {
    type Rejection = EarlyResponse;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, EarlyResponse> {
        let visitor = Visitor::from_request_parts(parts, app).await?;
        match visitor.member.clone() {
            Some(me) => Ok(Self { visitor, me }),
            None if parts.method.is_safe() => Err(visitor.sign_in_first()),
            None => Err(visitor.signed_out()),
        }
    }
}

impl FromRequestParts<App> for Organiser {
    type Rejection = EarlyResponse;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, EarlyResponse> {
        let signed = Signed::from_request_parts(parts, app).await?;
        let language = signed.language;
        if signed.me.organiser {
            Ok(Self(Signed {
                visitor: signed.visitor.speaking(DESK_LANGUAGE),
                me: signed.me,
            }))
        } else {
            Err(signed.refuse(
                StatusCode::FORBIDDEN,
                say!(language, "page-organisers-only-title"),
                say!(language, "page-organisers-only"),
            ))
        }
    }
}

impl Deref for Signed {
    type Target = Visitor;

    fn deref(&self) -> &Visitor {
        &self.visitor
    }
}

impl AsRef<Visitor> for Signed {
    fn as_ref(&self) -> &Visitor {
        self
    }
}

impl AsRef<Visitor> for Organiser {
    fn as_ref(&self) -> &Visitor {
        &self.0
    }
}
