//! The manual tells the truth.

use std::fs;
use std::path::Path;

use crate::support::Scratch;

const TUTORIAL: &str = include_str!("../../docs/programming/tutorial.md");

/// The text of each block in a page that is fenced as `language`.
pub fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    page.split("```").filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

#[test]
fn the_tutorial_can_be_followed() {
    let scratch = Scratch::new();
    scratch.write("counter.asm", blocks(TUTORIAL, "asm")[0]);
    scratch.write("counter.replay", blocks(TUTORIAL, "replay")[0]);
    let follow = |line: &str| scratch.flipbee(line.strip_prefix("flipbee ").unwrap()).success();
    let outputs: Vec<_> =
        blocks(TUTORIAL, "sh").into_iter().flat_map(str::lines).map(follow).collect();
    assert!(outputs[0].ends_with("1 passed\n") && outputs[2].contains("Presses: 0"), "{outputs:?}");
    assert!(scratch.path("media/counter.rom").exists());
}

#[test]
fn every_link_leads_to_a_file() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let entries = |folder| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = entries(root.join("docs")).flat_map(entries);
    let pages: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|it| it == "md")).collect();
    assert!(!pages.is_empty());
    for page in pages.into_iter().chain([root.join("README.md")]) {
        for link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            let is_ours = !target.is_empty() && !target.contains("://");
            assert!(!is_ours || page.with_file_name(target).exists(), "{target} in {page:?}");
        }
    }
}
