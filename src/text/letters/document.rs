//! What a mail says, as blocks that `mail::write` lays out twice: as plain text and as HTML.
//!
//! Everything in a block is text, so that no name or message can become markup.

use crate::text::diagram::Diagram;

#[derive(Debug, Default)]
pub struct Document {
    /// Goes in brackets before the subject. Threading ignores it (RFC 5256), so a game stays one thread.
    pub tag: String,
    pub subject: String,
    pub blocks: Vec<Block>,
    /// A file name and a PGN.
    pub attachment: Option<(String, String)>,
}

#[derive(Debug)]
pub enum Block {
    Headline(String),
    Heading(String),
    Text(String),
    Aside(String),
    Callout(Tone, String),
    /// Somebody else's words.
    Quote(String),
    /// What a screen reader gets in place of a table.
    List(Vec<String>),
    Board(Diagram),
    Facts(Vec<(String, String)>),
    /// Words to type, each with what they do.
    Replies(Vec<(String, String)>),
    Score(Vec<String>),
    /// With a label it is a button; without, an address to copy.
    Link {
        label: Option<String>,
        address: String,
    },
    /// Answers that take one tap.
    Buttons(Vec<Button>),
    SmallLink {
        text: String,
        address: String,
    },
    /// Each row says whether it is the reader's own. The second column, or the only one, takes the spare width.
    Table {
        heading: Vec<String>,
        rows: Vec<(bool, Vec<String>)>,
    },
}

#[derive(Debug)]
pub struct Button {
    pub label: String,
    pub address: String,
    /// It is paler, and plain text leaves it out.
    pub is_quiet: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Calm,
    Urgent,
}

impl Document {
    pub fn new(tag: impl Into<String>, subject: impl Into<String>) -> Self {
        Self {
            tag: tag.into(),
            subject: subject.into(),
            ..Self::default()
        }
    }

    pub fn push(&mut self, block: Block) -> &mut Self {
        self.blocks.push(block);
        self
    }

    pub fn headline(&mut self, text: impl Into<String>) -> &mut Self {
        self.push(Block::Headline(text.into()))
    }

    pub fn heading(&mut self, text: impl Into<String>) -> &mut Self {
        self.push(Block::Heading(text.into()))
    }

    pub fn text(&mut self, text: impl Into<String>) -> &mut Self {
        self.push(Block::Text(text.into()))
    }

    pub fn aside(&mut self, text: impl Into<String>) -> &mut Self {
        self.push(Block::Aside(text.into()))
    }

    pub fn callout(&mut self, tone: Tone, text: impl Into<String>) -> &mut Self {
        self.push(Block::Callout(tone, text.into()))
    }

    pub fn quote(&mut self, text: impl Into<String>) -> &mut Self {
        self.push(Block::Quote(text.into()))
    }

    pub fn replies(
        &mut self,
        rows: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
    ) -> &mut Self {
        self.push(Block::Replies(
            rows.into_iter()
                .map(|(words, meaning)| (words.into(), meaning.into()))
                .collect(),
        ))
    }

    pub fn diagrams(&self) -> impl Iterator<Item = &Diagram> {
        self.blocks.iter().filter_map(|block| {
            if let Block::Board(diagram) = block {
                Some(diagram)
            } else {
                None
            }
        })
    }
}
