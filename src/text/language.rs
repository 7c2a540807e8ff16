//! Turns messages into words, by one language's catalogue.
//!
//! A catalogue may call three functions: `CAPITAL($x)` for what begins a sentence, `COUNT($x)`
//! for the cells of a link or the length of a list, and `PLATFORM()` for the names of keys.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Message, Value, msg};

/// Each language's tag and files, as `build.rs` found them.
const CATALOGUES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

// While a sentence is being formatted, a link's words stand between two private-use characters,
// of which the first gives its index. So they can be found again, wherever a language puts them.
const LINK_END: char = '\u{F0000}';
const FIRST_LINK: u32 = LINK_END as u32 + 1;

type Bundle = FluentBundle<FluentResource>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language {
    tag: &'static str,
}

/// A piece of a sentence, and the index of the link that it names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub link: Option<usize>,
}

/// Writes English, as the library's errors do.
impl std::fmt::Display for Message {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&Language::ENGLISH.say(self))
    }
}

impl Language {
    pub const ENGLISH: Self = Self { tag: "en" };

    pub fn all() -> impl Iterator<Item = Self> {
        CATALOGUES.iter().map(|&(tag, _)| Self { tag })
    }

    /// The closest to a tag or locale such as `zh-Hans-CN` or `en_GB.UTF-8`.
    pub fn matching(locale: &str) -> Option<Self> {
        let locale = locale.split(['.', '@']).next()?.replace('_', "-");
        let primary = |tag: &str| tag.split('-').next().map(str::to_ascii_lowercase);
        Self::all()
            .find(|language| language.tag.eq_ignore_ascii_case(&locale))
            .or_else(|| Self::all().find(|language| primary(language.tag) == primary(&locale)))
    }

    /// The first of the locales that there is a catalogue for, or else English.
    pub fn first_of(locales: impl IntoIterator<Item = String>) -> Self {
        locales.into_iter().find_map(|locale| Self::matching(&locale)).unwrap_or(Self::ENGLISH)
    }

    pub fn tag(self) -> &'static str {
        self.tag
    }

    /// What it calls itself.
    pub fn own_name(self) -> String {
        self.say(&msg!("language-name"))
    }

    /// For a reader whose system cannot draw its own name.
    pub fn english_name(self) -> String {
        self.say(&msg!("language-name-in-english"))
    }

    /// Fonts that draw it, in English too.
    pub fn fonts_to_install(self) -> String {
        self.say(&msg!("language-fonts"))
    }

    /// The catalogue's files.
    pub fn sources(self) -> &'static [&'static str] {
        CATALOGUES.iter().find(|(tag, _)| *tag == self.tag).map_or(&[], |(_, files)| files)
    }

    /// A message that has no links.
    pub fn say(self, message: &Message) -> String {
        self.format(message, &|index| index.into())
    }

    /// A message whose links are called what `name` says.
    pub fn spans(self, message: &Message, name: impl Fn(usize) -> Message) -> Vec<Span> {
        let mut spans = vec![Span { text: String::new(), link: None }];
        for letter in self.format(message, &|index| name(index).into()).chars() {
            match spans.last_mut() {
                Some(span) if letter < LINK_END => span.text.push(letter),
                _ => {
                    let link = u32::from(letter).checked_sub(FIRST_LINK);
                    spans.push(Span { text: String::new(), link: link.map(|link| link as usize) });
                }
            }
        }
        spans.retain(|span| !span.text.is_empty());
        spans
    }

    fn format(self, message: &Message, name: &dyn Fn(usize) -> Value) -> String {
        let mut arguments = FluentArgs::with_capacity(message.arguments.len());
        for (key, value) in &message.arguments {
            let counted = |count| {
                FluentValue::Custom(Box::new(Counted { words: self.words(value, name), count }))
            };
            let value = match value {
                Value::Number(number) => FluentValue::from(number),
                Value::Link(link) => counted(link.cells),
                Value::List(items) | Value::Sequence(items) => counted(items.len()),
                Value::Text(_) | Value::Message(_) => self.words(value, name).into(),
            };
            arguments.set(*key, value);
        }
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(message.id).and_then(|found| found.value()) else {
            debug_assert!(false, "{} has no {}", self.tag, message.id);
            return message.id.to_owned();
        };
        let mut errors = Vec::new();
        let words = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{} in {}: {errors:?}", message.id, self.tag);
        words
    }

    fn words(self, value: &Value, name: &dyn Fn(usize) -> Value) -> String {
        let joined = |items: &[Value], has_and: bool| {
            let mut words = items.iter().map(|item| self.words(item, name)).enumerate();
            let (_, start) = words.next().unwrap_or_default();
            words.fold(start, |start, (index, next)| match (has_and, index + 1 == items.len()) {
                (true, true) => self.say(&msg!("list-end", start, next)),
                (true, false) => self.say(&msg!("list-middle", start, next)),
                (false, _) => self.say(&msg!("sequence", start, next)),
            })
        };
        match value {
            Value::Number(number) => number.to_string(),
            Value::Text(text) => text.clone(),
            Value::Message(message) => self.format(message, name),
            Value::List(items) => joined(items, true),
            Value::Sequence(items) => joined(items, false),
            Value::Link(link) => {
                let start = char::from_u32(FIRST_LINK + link.index as u32).unwrap_or(LINK_END);
                format!("{start}{}{LINK_END}", self.words(&name(link.index), name))
            }
        }
    }

    /// A catalogue is parsed when it is first needed.
    fn bundle(self) -> &'static Bundle {
        static BUNDLES: LazyLock<Vec<OnceLock<Bundle>>> =
            LazyLock::new(|| CATALOGUES.iter().map(|_| OnceLock::new()).collect());
        #[cfg(test)]
        if self == Self::PSEUDO {
            return &PSEUDO;
        }
        BUNDLES[Self::all().take_while(|&other| other != self).count()].get_or_init(|| self.load())
    }

    fn load(self) -> Bundle {
        let mut bundle = Bundle::new_concurrent(vec![self.tag.parse().unwrap_or_default()]);
        // Isolation marks are for right-to-left text, and egui would draw them as boxes.
        bundle.set_use_isolating(false);
        for source in self.sources() {
            let resource = FluentResource::try_new((*source).to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(sound_part, _)| sound_part));
        }
        let added = [
            bundle.add_function("CAPITAL", |values, _| capital(values)),
            bundle.add_function("COUNT", |values, _| count(values)),
            bundle.add_function("PLATFORM", |_, _| std::env::consts::OS.into()),
        ];
        debug_assert!(added.iter().all(Result::is_ok));
        bundle
    }
}

/// Words that stand for several things.
#[derive(Clone, Debug, PartialEq)]
struct Counted {
    words: String,
    count: usize,
}

impl Counted {
    fn of<'a>(value: &'a FluentValue) -> Option<&'a Self> {
        let FluentValue::Custom(custom) = value else { return None };
        custom.as_ref().as_any().downcast_ref()
    }
}

impl FluentType for Counted {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &intl_memoizer::IntlLangMemoizer) -> Cow<'static, str> {
        self.words.clone().into()
    }

    fn as_string_threadsafe(
        &self,
        _: &intl_memoizer::concurrent::IntlLangMemoizer,
    ) -> Cow<'static, str> {
        self.words.clone().into()
    }
}

fn count<'a>(values: &[FluentValue]) -> FluentValue<'a> {
    values.first().and_then(Counted::of).map_or(FluentValue::Error, |counted| counted.count.into())
}

fn capital<'a>(values: &[FluentValue]) -> FluentValue<'a> {
    let words = match (values.first(), values.first().and_then(Counted::of)) {
        (_, Some(counted)) => counted.words.as_str(),
        (Some(FluentValue::String(words)), _) => words,
        _ => return FluentValue::Error,
    };
    let (marks, rest) = words.split_at(words.find(|letter| letter < LINK_END).unwrap_or(0));
    let mut letters = rest.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    marks.chars().chain(first).chain(letters).collect::<String>().into()
}

#[cfg(test)]
impl Language {
    /// English with an accent on every letter, so that words from outside the catalogue stand out.
    pub const PSEUDO: Self = Self { tag: "en-XA" };
}

#[cfg(test)]
static PSEUDO: LazyLock<Bundle> = LazyLock::new(|| {
    const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const ACCENTED: &str = "áƀçðéƒĝĥíĵķĺḿñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹḾÑÓÞɊŔŠŢÚṼŴẊÝŽ";
    let mut bundle = Language::ENGLISH.load();
    bundle.set_transform(Some(|text| {
        let accented = |letter| ACCENTED.chars().nth(PLAIN.find(letter)?);
        text.chars().map(|letter| accented(letter).unwrap_or(letter)).collect()
    }));
    bundle
});
