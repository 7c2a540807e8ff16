//! Colours and spacing.

use eframe::egui::{self, Color32, Context, CornerRadius, FontId, Margin, Stroke, TextStyle, vec2};

use super::fonts::{bold, regular};
use crate::store::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relief {
    Soft,
    Bevelled,
    Outlined,
}

pub struct Palette {
    pub is_dark: bool,
    pub relief: Relief,
    pub backdrop: Color32,
    pub panel: Color32,
    pub control: Color32,
    pub line: Color32,
    pub text: Color32,
    pub weak: Color32,
    pub accent: Color32,
    /// Text on the accent, or on any other strong colour.
    pub on_strong: Color32,
    pub covered: Color32,
    pub covered_edge: Color32,
    pub open: Color32,
    pub grid: Color32,
    pub flag: Color32,
    pub safe: Color32,
    pub danger: Color32,
    pub numbers: [Color32; 8],
    /// Covered cells in the odds view: proved safe, an even chance, and a proved mine.
    pub risks: [Color32; 3],
    /// For the letters of an explanation. None of them is green or red.
    pub tags: [Color32; 6],
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

macro_rules! colours {
    ($($hex:literal)*) => { [$(rgb($hex)),*] };
}

static LIGHT: Palette = Palette {
    is_dark: false,
    relief: Relief::Soft,
    backdrop: rgb(0xF1F3F8),
    panel: rgb(0xFFFFFF),
    control: rgb(0xE3E8F1),
    line: rgb(0xD9DEE8),
    text: rgb(0x1C2433),
    weak: rgb(0x5A6578),
    accent: rgb(0x2F5FD6),
    on_strong: rgb(0xFFFFFF),
    covered: rgb(0xB4C3DE),
    covered_edge: rgb(0x94A6C8),
    open: rgb(0xFCFDFF),
    grid: rgb(0xDDE3EE),
    flag: rgb(0xD92D2D),
    safe: rgb(0x0B7A45),
    danger: rgb(0xC62828),
    numbers: colours![0x1F55D6 0x1B7F37 0xD42A2A 0x23227F 0x8A1C1C 0x0A7783 0x14171F 0x626B7A],
    risks: colours![0x9CE3B8 0xF6D084 0xF7ABA8],
    tags: colours![0x1D56D8 0xA85400 0x8632C7 0x00737F 0xB81F7A 0x5F6200],
};

static DARK: Palette = Palette {
    is_dark: true,
    relief: Relief::Soft,
    backdrop: rgb(0x12161E),
    panel: rgb(0x1B212C),
    control: rgb(0x2A3242),
    line: rgb(0x303949),
    text: rgb(0xE7EBF3),
    weak: rgb(0x9CA7BA),
    accent: rgb(0x7CA5FF),
    on_strong: rgb(0x0E1320),
    covered: rgb(0x46546F),
    covered_edge: rgb(0x343F55),
    open: rgb(0x1E2531),
    grid: rgb(0x0D1016),
    flag: rgb(0xFF6B62),
    safe: rgb(0x56E39A),
    danger: rgb(0xFF8279),
    numbers: colours![0x6FB1FF 0x6BD47E 0xFF7A73 0xB9A0FF 0xF0A552 0x4FD6D6 0xF2F4F8 0xA3ABBA],
    risks: colours![0x1B6345 0x775E22 0x742C33],
    tags: colours![0x7FB5FF 0xFFB454 0xD0A0FF 0x55DCE6 0xFF94CF 0xDAD862],
};

static CLASSIC: Palette = Palette {
    relief: Relief::Bevelled,
    backdrop: rgb(0xC0C0C0),
    panel: rgb(0xD8D8D8),
    control: rgb(0xC4C4C4),
    line: rgb(0x8E8E8E),
    text: rgb(0x000000),
    weak: rgb(0x404040),
    accent: rgb(0x000080),
    covered: rgb(0xC6C6C6),
    covered_edge: rgb(0x7B7B7B),
    open: rgb(0xC0C0C0),
    grid: rgb(0x808080),
    flag: rgb(0xF00000),
    safe: rgb(0x005C26),
    danger: rgb(0xA80000),
    numbers: colours![0x0000FF 0x006A00 0xD00000 0x000080 0x800000 0x006868 0x000000 0x585858],
    tags: colours![0x1030C0 0x8A4000 0x6A1AA8 0x005A66 0x980C60 0x4A4C00],
    ..LIGHT
};

static HIGH_CONTRAST: Palette = Palette {
    relief: Relief::Outlined,
    backdrop: rgb(0x000000),
    panel: rgb(0x000000),
    control: rgb(0x1C1C1C),
    line: rgb(0xFFFFFF),
    text: rgb(0xFFFFFF),
    weak: rgb(0xE0E0E0),
    accent: rgb(0xFFE500),
    on_strong: rgb(0x000000),
    covered: rgb(0x3C3C3C),
    covered_edge: rgb(0xFFFFFF),
    open: rgb(0x000000),
    grid: rgb(0x303030),
    flag: rgb(0xFF8A80),
    safe: rgb(0x3DFF8E),
    danger: rgb(0xFF9A90),
    numbers: colours![0x7CC8FF 0x5CFF72 0xFF8F88 0xD9B8FF 0xFFC14D 0x3DFFFF 0xFFFFFF 0xD0D0D0],
    ..DARK
};

impl Palette {
    pub fn of(theme: Theme, system: Option<egui::Theme>) -> &'static Self {
        match theme {
            Theme::System if system == Some(egui::Theme::Dark) => &DARK,
            Theme::System | Theme::Light => &LIGHT,
            Theme::Dark => &DARK,
            Theme::Classic => &CLASSIC,
            Theme::HighContrast => &HIGH_CONTRAST,
        }
    }

    pub fn number(&self, number: u8) -> Color32 {
        number.checked_sub(1).map_or(self.weak, |index| self.numbers[usize::from(index)])
    }

    pub fn rounding(&self) -> CornerRadius {
        CornerRadius::same(if self.relief == Relief::Bevelled { 2 } else { 7 })
    }

    /// Flat themes tell controls apart by their fill alone.
    pub fn outline(&self) -> Stroke {
        Stroke::new(f32::from(self.relief != Relief::Soft), self.line)
    }

    pub fn apply(&self, ctx: &Context) {
        let mut visuals = if self.is_dark { egui::Visuals::dark() } else { egui::Visuals::light() };
        visuals.panel_fill = self.panel;
        visuals.window_fill = self.panel;
        visuals.extreme_bg_color = self.backdrop;
        visuals.faint_bg_color = self.control;
        visuals.window_corner_radius = self.rounding() + 3;
        visuals.menu_corner_radius = self.rounding();
        visuals.window_stroke = Stroke::new(1.0, self.line);
        visuals.weak_text_color = Some(self.weak);
        visuals.selection.bg_fill = self.accent;
        visuals.selection.stroke = Stroke::new(1.5, self.on_strong);
        visuals.slider_trailing_fill = true;
        let widgets = &mut visuals.widgets;
        let states = [
            (&mut widgets.noninteractive, 0.0, Stroke::new(1.0, self.line)),
            (&mut widgets.inactive, 0.0, self.outline()),
            (&mut widgets.hovered, 0.08, self.outline()),
            (&mut widgets.open, 0.08, self.outline()),
            // Keyboard focus looks like this too.
            (&mut widgets.active, 0.14, Stroke::new(2.0, self.text)),
        ];
        for (state, shade, stroke) in states {
            state.bg_fill = self.control.lerp_to_gamma(self.text, shade + 0.06);
            state.weak_bg_fill = self.control.lerp_to_gamma(self.text, shade);
            state.bg_stroke = stroke;
            state.fg_stroke = Stroke::new(1.5, self.text);
            state.corner_radius = self.rounding();
            state.expansion = 0.0;
        }
        ctx.all_styles_mut(|style| {
            style.visuals = visuals.clone();
            style.text_styles = [
                (TextStyle::Small, regular(12.0)),
                (TextStyle::Body, regular(14.0)),
                (TextStyle::Button, regular(14.0)),
                (TextStyle::Heading, bold(18.0)),
                (TextStyle::Monospace, FontId::monospace(13.0)),
            ]
            .into();
            style.spacing.item_spacing = vec2(8.0, 8.0);
            style.spacing.button_padding = vec2(11.0, 5.0);
            style.spacing.interact_size = vec2(30.0, 30.0);
            style.spacing.menu_margin = Margin::same(8);
            style.spacing.scroll = egui::style::ScrollStyle::solid();
            style.interaction.selectable_labels = false;
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast ratio of WCAG 2.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let luminance = |colour| {
            let linear = egui::Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
    }

    #[test]
    fn numbers_and_text_are_legible_in_every_theme() {
        for (palette, for_numbers, for_text) in [
            (&LIGHT, 4.5, 4.5),
            (&DARK, 4.5, 4.5),
            (&CLASSIC, 3.0, 4.5),
            (&HIGH_CONTRAST, 7.0, 7.0),
        ] {
            for number in palette.numbers {
                assert!(contrast(number, palette.open) >= for_numbers, "{number:?}");
            }
            let inks = [palette.text, palette.weak, palette.accent, palette.safe, palette.danger];
            for ink in inks.into_iter().chain(palette.tags) {
                assert!(contrast(ink, palette.panel) >= for_text, "{ink:?}");
            }
        }
    }
}
