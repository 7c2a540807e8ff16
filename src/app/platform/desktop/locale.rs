//! The language that the user has set for the system.

use crate::text::Language;

pub fn system_language() -> Language {
    if cfg!(all(unix, not(target_os = "macos"))) {
        Language::first_of(posix_locales(|name| std::env::var(name).ok()))
    } else {
        Language::first_of(sys_locale::get_locales())
    }
}

/// In order of preference. As in gettext, the list in `LANGUAGE` stands in place of the locale,
/// unless that is C, and a C in the list ends it.
fn posix_locales(variable: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let set = |name| variable(name).filter(|value| !value.is_empty());
    let is_c = |locale: &str| matches!(locale, "C" | "POSIX");
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).unwrap_or_default();
    let list = set("LANGUAGE").filter(|_| !is_c(&locale)).unwrap_or(locale);
    list.split(':').take_while(|name| !is_c(name)).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_variables_outrank_each_other_as_in_gettext() {
        for (environment, expected) in [
            ("", "en"),
            ("LANG=zh_CN.UTF-8", "zh-CN"),
            ("LANG=zh_CN LC_ALL= LANGUAGE=", "zh-CN"),
            ("LANG=en_US LC_MESSAGES=zh_CN", "zh-CN"),
            ("LANG=zh_CN LC_MESSAGES=zh_CN LC_ALL=fr_FR", "en"),
            ("LC_ALL=en_US LANGUAGE=zh_CN:en", "zh-CN"),
            ("LANG=fr_FR LANGUAGE=fr:zh_CN", "zh-CN"),
            ("LANG=fr_FR LANGUAGE=:fr::zh", "zh-CN"),
            ("LANG=zh_CN LANGUAGE=fr:en_GB:zh_CN", "en"),
            ("LANG=zh_CN LANGUAGE=fr:C:zh_CN", "en"),
            ("LANG=zh_CN LANGUAGE=fr", "en"),
            ("LANG=C LANGUAGE=zh_CN", "en"),
            ("LANG=zh_CN LC_ALL=POSIX", "en"),
        ] {
            let variable = |name: &str| {
                let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())
            };
            assert_eq!(
                Language::first_of(posix_locales(variable)).tag(),
                expected,
                "{environment}"
            );
        }
    }
}
