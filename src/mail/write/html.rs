//! A document as HTML. Everything in a block is escaped, so that no name or message can become markup.

use askama::Template;
use regex::regex;

use crate::mail::MARKER;
use crate::text::{Block, Document, Language, Tone, say};

#[derive(Template)]
#[template(path = "mail.html")]
struct MailTemplate<'a> {
    language: Language,
    marker: &'a str,
    club: &'a str,
    blocks: &'a [Block],
    footer: &'a [String],
}

pub fn html(
    language: Language,
    document: &Document,
    club: &str,
    footer: &[String],
) -> askama::Result<String> {
    MailTemplate {
        language,
        marker: MARKER,
        club,
        blocks: &document.blocks,
        footer,
    }
    .render()
}

/// The colours of a callout's ground and of its edge.
fn colours(tone: &Tone) -> (&'static str, &'static str) {
    match tone {
        Tone::Calm => ("#edf5ee", "#2f5d3a"),
        Tone::Urgent => ("#fdf0e3", "#b4480b"),
    }
}

fn escape(text: &str) -> askama::Result<String> {
    Ok(askama::filters::escape(text, askama::filters::Html)?.to_string())
}

/// Gives HTML. A line that ends in "Ann played 3." or in "O-O-" would mislead.
fn keep_moves_whole(text: &str) -> askama::Result<String> {
    let numbered_pattern = regex!(r"[0-9]+\.+ (?:O-O(?:-O)?|[A-Z]?[a-h]?[1-8]?x?[a-h][1-8])");
    Ok(numbered_pattern
        .replace_all(
            &escape(text)?,
            r#"<span style="white-space:nowrap">$0</span>"#,
        )
        .into_owned())
}

impl MailTemplate<'_> {
    /// Gives HTML, with the words to type in bold wherever the language puts them.
    fn reply(&self, words: &str, meaning: &str) -> askama::Result<String> {
        const PLACE: &str = "\0";
        let row = say!(self.language, "mail-reply", words = PLACE, meaning);
        let bold = format!("<b>{}</b>", escape(words)?);
        Ok(escape(&row)?.replacen(PLACE, &bold, 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_stays_with_its_number_and_a_sentence_may_still_break() {
        let mut document = Document::new("", "");
        document.headline("Ann played 13. O-O-O in game 2. <b>");
        let html = html(Language::ENGLISH, &document, "", &[]).unwrap();
        assert!(html.contains(
            r#"played <span style="white-space:nowrap">13. O-O-O</span> in game 2. &#60;b&#62;"#
        ));
    }

    #[test]
    fn the_words_to_type_are_bold_and_a_name_in_them_is_no_markup() {
        let mut document = Document::new("", "");
        document.replies([("play <i>", "invites <i>")]);
        let html = html(Language::ENGLISH, &document, "", &[]).unwrap();
        assert!(html.contains("“<b>play &#60;i&#62;</b>” invites &#60;i&#62;."));
    }
}
