//! The texts in the project's Rust.

use std::{collections::BTreeSet, fs, path::Path};

use proc_macro2::{TokenStream, TokenTree};

#[derive(Default)]
pub struct Texts {
    /// What must be translated: the English, and its plural if it has one.
    pub marked: BTreeSet<(String, Option<String>)>,
    /// Every string, since `tr!` may be given one that a constant holds.
    pub all: BTreeSet<String>,
}

impl Texts {
    pub fn in_source() -> Self {
        let mut texts = Self::default();
        texts.read_folder(Path::new("src"));
        texts
    }

    fn read_folder(&mut self, folder: &Path) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                self.read_folder(&path);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                self.read(fs::read_to_string(path).unwrap().parse().unwrap());
            }
        }
    }

    fn read(&mut self, code: TokenStream) {
        let mut name = String::new();
        for token in code {
            match &token {
                TokenTree::Group(group) => {
                    self.mark(&name, &Vec::from_iter(group.stream()));
                    self.read(group.stream());
                }
                _ => self.all.extend(string(&token)),
            }
            let word = if matches!(token, TokenTree::Group(_)) {
                String::new()
            } else {
                token.to_string()
            };
            name = if word == "!" { name + "!" } else { word };
        }
    }

    fn mark(&mut self, name: &str, inside: &[TokenTree]) {
        let text = match (name, inside) {
            ("tr!", [one, TokenTree::Punct(bar), many, ..]) if bar.as_char() == '|' => {
                string(one).map(|one| (one, string(many)))
            }
            ("tr!", [only, ..]) => string(only).map(|only| (only, None)),
            // A notice about storage can name any stored format, on any page.
            ("Kind", _) => inside.iter().filter_map(string).nth(1).map(|label| (label, None)),
            _ => None,
        };
        self.marked.extend(text);
    }
}

fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    match syn::Lit::new(literal.clone()) {
        syn::Lit::Str(text) => Some(text.value()),
        _ => None,
    }
}
