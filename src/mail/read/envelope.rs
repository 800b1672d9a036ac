//! The envelope in which a mail arrives.

/// What the mail system says about a mail, apart from the mail itself.
#[derive(Clone, Debug, Default)]
pub struct Envelope {
    pub has_null_sender: bool,
    pub recipients: Vec<String>,
}
