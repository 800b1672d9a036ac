//! The folders import each other in one direction only.

use std::fs;
use std::path::{Path, PathBuf};

use regex::regex;

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_in(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}

#[test]
fn a_folder_imports_only_those_before_it_in_the_architecture() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let folders: Vec<&str> = regex!(r"(?m)^\| `(\w+)/` \|")
        .captures_iter(&page)
        .map(|row| row.extract::<1>().1[0])
        .collect();
    assert!(folders.contains(&"referee"), "{folders:?}");
    for (at, folder) in folders.iter().enumerate() {
        let mut files = files_in(&root.join("src").join(folder));
        files.retain(|file| {
            !file
                .strip_prefix(root)
                .unwrap()
                .iter()
                .any(|part| part == "tests" || part == "tests.rs")
        });
        for file in files {
            let code = fs::read_to_string(&file).unwrap();
            for import in regex!(r"\bcrate::(\w+)").captures_iter(&code) {
                let imported = &import[1];
                assert!(
                    !folders[at + 1..].contains(&imported),
                    "{} imports {imported}",
                    file.display()
                );
            }
        }
    }
}
