//! Checks every catalogue against every `msg!` in the source.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::*;

type Names = BTreeSet<String>;

/// What one entry of a catalogue mentions. Terms are named with their dash.
#[derive(Default)]
struct Mentions {
    variables: Names,
    entries: Names,
}

impl Mentions {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector);
                for variant in variants {
                    self.pattern(&variant.value);
                }
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => {
                _ = self.entries.insert(id.name.into())
            }
            InlineExpression::TermReference { id, .. } => {
                self.entries.insert(format!("-{}", id.name));
            }
            InlineExpression::FunctionReference { id, arguments } => {
                assert!(["CAPITAL", "COUNT", "PLATFORM"].contains(&id.name), "{}", id.name);
                for argument in &arguments.positional {
                    self.inline(argument);
                }
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}

fn entries(sources: &[&str]) -> BTreeMap<String, Mentions> {
    let mut entries = BTreeMap::new();
    for source in sources {
        let resource = fluent_syntax::parser::parse(*source).map_err(|(_, errors)| {
            errors.iter().map(|error| &source[error.slice.clone().unwrap()]).collect::<Vec<_>>()
        });
        for entry in resource.unwrap().body {
            let (id, pattern) = match entry {
                Entry::Message(message) => (message.id.name.to_owned(), message.value.unwrap()),
                Entry::Term(term) => (format!("-{}", term.id.name), term.value),
                _ => continue,
            };
            let mut mentions = Mentions::default();
            mentions.pattern(&pattern);
            assert!(entries.insert(id.clone(), mentions).is_none(), "{id} is defined twice");
        }
    }
    entries
}

/// The id and the argument names of each `msg!` in some code.
fn uses_in(code: &str) -> Vec<(String, Names)> {
    let code: Vec<&str> = code.lines().filter(|line| !line.trim().starts_with("//")).collect();
    let code = code.join("\n");
    let read = |(start, opening): (usize, &str)| {
        let call = code[start + opening.len()..].trim_start().strip_prefix('"')?;
        let (id, rest) = call.split_once('"')?;
        let mut names = Names::new();
        let mut depth = 0;
        let mut is_quoted = false;
        for (place, letter) in rest.char_indices() {
            match letter {
                '"' => is_quoted ^= true,
                _ if is_quoted => {}
                '(' | '[' | '{' => depth += 1,
                ')' if depth == 0 => break,
                ')' | ']' | '}' => depth -= 1,
                ',' if depth == 0 => {
                    let letters = rest[place + 1..].trim_start().chars();
                    names
                        .insert(letters.take_while(|&c| c.is_alphanumeric() || c == '_').collect());
                }
                _ => {}
            }
        }
        names.remove("");
        Some((id.to_owned(), names))
    };
    code.match_indices("msg!(").filter_map(read).collect()
}

/// Tests are left out, since a message that only they use is unused.
fn uses_under(folder: &Path) -> Vec<(String, Names)> {
    let mut uses = Vec::new();
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.file_stem().is_some_and(|name| name == "tests") {
            continue;
        }
        if path.is_dir() {
            uses.extend(uses_under(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let code = std::fs::read_to_string(&path).unwrap();
            uses.extend(uses_in(code.split("mod tests {").next().unwrap()));
        }
        if path.is_file() && folder.ancestors().any(|folder| folder.ends_with("web")) {
            // The page names its own, between quotation marks or at signs.
            let code = String::from_utf8_lossy(&std::fs::read(&path).unwrap()).into_owned();
            let ids = code.split(['"', '@']).filter(|word| word.starts_with("page-"));
            uses.extend(ids.map(|id| (id.to_owned(), Names::new())));
        }
    }
    uses
}

fn faults(sources: &[&str], uses: &[(String, Names)]) -> Vec<String> {
    let entries = entries(sources);
    let mut used = Names::new();
    let mut faults = Vec::new();
    for (id, given) in uses {
        let mut wanted = Names::new();
        let mut pending = vec![id];
        while let Some(id) = pending.pop() {
            let Some(mentions) = entries.get(id) else {
                faults.push(format!("{id} is missing"));
                continue;
            };
            used.insert(id.clone());
            wanted.extend(mentions.variables.iter().cloned());
            pending.extend(&mentions.entries);
        }
        if wanted != *given && entries.contains_key(id) {
            faults.push(format!("{id} takes {wanted:?}, but is given {given:?}"));
        }
    }
    let unused = entries.keys().filter(|id| !used.contains(*id));
    faults.extend(unused.map(|id| format!("{id} is unused")));
    faults
}

#[test]
fn every_catalogue_has_just_the_messages_and_arguments_that_the_code_uses() {
    let uses = uses_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    for language in Language::all() {
        let faults = faults(language.sources(), &uses);
        assert!(faults.is_empty(), "in {}:\n{}", language.tag(), faults.join("\n"));
    }
}

#[test]
fn that_check_finds_each_kind_of_fault() {
    let catalogue = "greeting = { part }\npart = { $name }\nspare = x\n";
    let uses = uses_in(r#"msg!("greeting", nmae = f(a, ",b"), count); msg!("absent")"#);
    let mismatch = r#"greeting takes {"name"}, but is given {"count", "nmae"}"#;
    assert_eq!(faults(&[catalogue], &uses), [mismatch, "absent is missing", "spare is unused"]);
}

#[test]
fn a_locale_finds_its_language() {
    let tag = |locale| Language::matching(locale).map(Language::tag);
    for locale in ["zh-CN", "zh_CN.UTF-8", "zh-Hans-SG", "ZH"] {
        assert_eq!(tag(locale), Some("zh-CN"), "{locale}");
    }
    assert_eq!([tag("en_GB"), tag("C"), tag("")], [Some("en"), None, None]);
}

#[test]
fn links_are_found_again_inside_lists_and_capitals() {
    let links = Value::list([1, 0].map(|index| Link { index, cells: 1 }));
    let name = |index: usize| [msg!("system-disk-full"), msg!("system-is-a-folder")][index].clone();
    let spans = Language::ENGLISH.spans(&msg!("sentence", clause = links), name);
    let spans: Vec<_> = spans.iter().map(|span| (span.text.as_str(), span.link)).collect();
    assert_eq!(
        spans,
        [("It is a folder", Some(1)), (" and ", None), ("the disk is full", Some(0)), (".", None)]
    );
}
