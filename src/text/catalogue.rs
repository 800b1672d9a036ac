//! The wording of mails and pages, in [Fluent](https://projectfluent.org) catalogues.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use tracing::error;

use super::folders::{catalogue_files, file, folders};
use crate::club::{Address, Date, EcfCode, GameId, MemberId, Name, Phone, ResultId, Score, Span};

type Catalogue = FluentBundle<FluentResource>;

static CATALOGUES: LazyLock<BTreeMap<&str, Catalogue>> = LazyLock::new(|| {
    let written = folders().filter(|code| catalogue_files(code).next().is_some());
    let catalogues = written.map(|code| (code, load(code)));
    #[cfg(test)]
    let catalogues = catalogues.chain([(Language::MADE_UP.code, made_up())]);
    catalogues.collect()
});

/// English with each of its letters replaced by one that is not Latin. What stays Latin has come from elsewhere.
#[cfg(test)]
fn made_up() -> Catalogue {
    let mut catalogue = load(Language::ENGLISH.code);
    catalogue.set_transform(Some(|text| {
        let disguise = |c: char| match c.to_ascii_lowercase() {
            letter @ 'a'..='z' => char::from_u32('ა' as u32 + letter as u32 - 'a' as u32).unwrap(),
            other => other,
        };
        text.chars().map(disguise).collect()
    }));
    catalogue
}

fn load(code: &str) -> Catalogue {
    let locale = code.parse().expect("a folder is named for its language");
    let mut catalogue = Catalogue::new_concurrent(vec![locale]);
    // The marks that keep right-to-left text apart would end up in moves that members copy into a reply.
    catalogue.set_use_isolating(false);
    for file in catalogue_files(code) {
        let resource = FluentResource::try_new(file.to_owned()).expect("the file is a constant");
        catalogue
            .add_resource(resource)
            .expect("no two messages share an id");
    }
    catalogue
}

/// The language that a reader is written to in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    code: &'static str,
    /// The attribute that is said in place of a message which has it.
    setting: Option<&'static str>,
}

impl Language {
    pub const ENGLISH: Self = Self {
        code: "en",
        setting: None,
    };
    #[cfg(test)]
    pub const MADE_UP: Self = Self {
        code: "qaa",
        setting: None,
    };

    /// Every language that has a catalogue.
    pub fn all() -> impl Iterator<Item = Self> {
        folders().filter_map(Self::tagged)
    }

    /// The one whose folder has this name, if it has a catalogue.
    pub fn tagged(tag: &str) -> Option<Self> {
        let code = CATALOGUES
            .keys()
            .find(|code| code.eq_ignore_ascii_case(tag))?;
        Some(Self {
            code,
            setting: None,
        })
    }

    /// For a mail that only organisers get. It is all in English if their part has not been translated.
    pub fn for_organisers(self) -> Self {
        let is_partial = folders().any(|code| code == self.code)
            && file(self.code, "mail-organisers.ftl").is_none();
        if is_partial { self.in_english() } else { self }
    }

    fn in_english(self) -> Self {
        Self {
            code: Self::ENGLISH.code,
            ..self
        }
    }

    /// The name of the language's folder, which is also its tag in HTML.
    pub fn code(self) -> &'static str {
        self.code
    }

    /// A message that tells its reader what to write in a mail has a `.page`, which is then said in its place.
    pub const fn for_page(self) -> Self {
        Self {
            setting: Some("page"),
            ..self
        }
    }

    /// A message that says what has been done has a `.would`, for before the `yes`.
    pub const fn for_preview(self) -> Self {
        Self {
            setting: Some("would"),
            ..self
        }
    }

    /// What [`say!`] calls. A language may leave the organisers' messages to English. The tests find any other that is
    /// missing, so the id stands in for it only as a last resort.
    pub fn message(self, id: &str, arguments: &[(&'static str, &dyn Argument)]) -> String {
        let catalogue = &CATALOGUES[self.code];
        if !catalogue.has_message(id) && self.code != Self::ENGLISH.code {
            return self.in_english().message(id, arguments);
        }
        let Some(pattern) = catalogue.get_message(id).and_then(|message| {
            let attribute = self.setting.and_then(|name| message.get_attribute(name));
            attribute.map(|own| own.value()).or(message.value())
        }) else {
            error!(
                id,
                language = self.code,
                "a message is missing from the catalogue"
            );
            return id.to_owned();
        };
        let arguments: FluentArgs<'_> = arguments
            .iter()
            .map(|&(name, value)| (name, value.value(self)))
            .collect();
        let mut errors = Vec::new();
        let text = catalogue.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text.into_owned()
    }
}

/// A message from the catalogue: `say!(language, "ladder-rung", rung = 3, rungs = view.rungs.len())`.
///
/// An argument that is a variable of the same name can stand alone, as in `say!(language, "greeting", name)`.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($language:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $language.message($id, &[$((
            stringify!($name),
            &$crate::text::say!(@value $name $($value)?) as &dyn $crate::text::Argument,
        )),*])
    };
}
pub(crate) use say;

/// A value that a message can hold. A number chooses a plural, and a `bool` chooses between `[yes]` and `[no]`.
pub trait Argument {
    fn value(&self, language: Language) -> FluentValue<'_>;
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Argument for $number {
            fn value(&self, _: Language) -> FluentValue<'_> {
                (*self).into()
            }
        }
    )*};
}
numbers!(i32, i64, u8, u16, u32, u64, usize);

macro_rules! texts {
    ($($text:ty),*) => {$(
        impl Argument for $text {
            fn value(&self, _: Language) -> FluentValue<'_> {
                self.to_string().into()
            }
        }
    )*};
}
texts!(
    str, String, Name, Phone, Address, GameId, ResultId, MemberId, EcfCode, Date, Span, Score
);

impl Argument for bool {
    fn value(&self, _: Language) -> FluentValue<'_> {
        if *self { "yes" } else { "no" }.into()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self, language: Language) -> FluentValue<'_> {
        (**self).value(language)
    }
}
