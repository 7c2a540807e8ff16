//! The language that the user has set for the system.

use crate::text::Language;

pub fn system_language() -> Language {
    let is_posix = cfg!(all(unix, not(target_os = "macos")));
    let locale = if is_posix {
        posix_locale(|name| std::env::var(name).ok())
    } else {
        sys_locale::get_locale()
    };
    locale.and_then(|locale| Language::matching(&locale)).unwrap_or(Language::ENGLISH)
}

/// The first variable that is set decides, and the C locale switches `LANGUAGE` off, as in gettext.
fn posix_locale(variable: impl Fn(&str) -> Option<String>) -> Option<String> {
    let set = |name| variable(name).filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
    if matches!(locale.as_deref(), Some("C" | "POSIX")) {
        return None;
    }
    let preferred = set("LANGUAGE").unwrap_or_default();
    preferred.split(':').find(|name| !name.is_empty()).map(str::to_owned).or(locale)
}

#[cfg(test)]
mod tests {
    use super::posix_locale;

    #[test]
    fn the_variables_outrank_each_other_as_in_gettext() {
        for (environment, expected) in [
            ("", None),
            ("LANG=zh_CN.UTF-8", Some("zh_CN.UTF-8")),
            ("LANG=zh_CN LC_ALL= LANGUAGE=", Some("zh_CN")),
            ("LANG=en_US LC_MESSAGES=zh_CN", Some("zh_CN")),
            ("LANG=zh_CN LC_MESSAGES=zh_CN LC_ALL=fr_FR", Some("fr_FR")),
            ("LC_ALL=en_US LANGUAGE=zh_CN:en", Some("zh_CN")),
            ("LANG=zh_CN LANGUAGE=fr:zh_CN", Some("fr")),
            ("LANG=C LANGUAGE=zh_CN", None),
            ("LANG=zh_CN LC_ALL=POSIX", None),
        ] {
            let variable = |name: &str| {
                let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())
            };
            assert_eq!(posix_locale(variable).as_deref(), expected, "{environment}");
        }
    }
}
