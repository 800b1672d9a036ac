//! The languages' files, which are compiled into the program.

use include_dir::{Dir, File, include_dir};

static LANGUAGES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/src/text/languages");

/// The code of each language, which is the name of its folder.
pub fn folders() -> impl Iterator<Item = &'static str> {
    LANGUAGES.dirs().filter_map(|folder| folder.path().to_str())
}

pub fn file(code: &str, name: &str) -> Option<&'static str> {
    LANGUAGES
        .get_file(format!("{code}/{name}"))?
        .contents_utf8()
}

/// The text of each of a language's Fluent files.
pub fn catalogue_files(code: &str) -> impl Iterator<Item = &'static str> + use<> {
    let files = LANGUAGES.get_dir(code).into_iter().flat_map(Dir::files);
    files
        .filter(|file| {
            file.path()
                .extension()
                .is_some_and(|extension| extension == "ftl")
        })
        .filter_map(File::contents_utf8)
}
