//! The colours of each theme, and the style that egui's own widgets take from them.

use eframe::egui::{self, Color32, Context, CornerRadius, Margin, Shadow, Stroke, TextStyle, vec2};

use super::tokens::{Type, corner, space};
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
    /// Cards and buttons.
    pub raised: Color32,
    /// What is sunk: the track of a choice, or a field.
    pub control: Color32,
    pub line: Color32,
    /// Round a button.
    pub edge: Color32,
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
    /// For a celebration.
    pub gold: Color32,
    pub numbers: [Color32; 8],
    /// Covered cells in the odds view: proved safe, an even chance, and a proved mine.
    pub risks: [Color32; 3],
    /// For the marks of an explanation. None of them is green or red.
    pub tags: [Color32; 6],
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

macro_rules! colours {
    ($($hex:literal)*) => { [$(rgb($hex)),*] };
}

pub const HONEY: Color32 = rgb(0xF3C468);

// Honey and teal on warm paper. By night the two change places.
static LIGHT: Palette = Palette {
    is_dark: false,
    relief: Relief::Soft,
    backdrop: rgb(0xF7F0E3),
    panel: rgb(0xFDFAF3),
    raised: rgb(0xFFFFFF),
    control: rgb(0xEFE6D4),
    line: rgb(0xE8DDC8),
    edge: rgb(0xD3C4A7),
    text: rgb(0x2B2118),
    weak: rgb(0x6A5B49),
    accent: rgb(0x0B6670),
    on_strong: rgb(0xFFFFFF),
    covered: HONEY,
    covered_edge: rgb(0xCF9632),
    open: rgb(0xFFFDF8),
    grid: rgb(0xE9DEC8),
    flag: rgb(0xC8231C),
    safe: rgb(0x1B6E2E),
    danger: rgb(0xB8281E),
    gold: rgb(0x8F5700),
    numbers: colours![0x1D5BCB 0x22792F 0xCB2B20 0x35277F 0x8A1C1C 0x0A7480 0x2B2118 0x6A6258],
    risks: colours![0xA9E0A0 0xF5A562 0xF4A79C],
    tags: colours![0x0B6670 0x2451C8 0x8632B8 0xB01C70 0x5A4630 0x44506B],
};

static DARK: Palette = Palette {
    is_dark: true,
    relief: Relief::Soft,
    backdrop: rgb(0x171412),
    panel: rgb(0x1F1B18),
    raised: rgb(0x2B2621),
    control: rgb(0x131110),
    line: rgb(0x38312A),
    edge: rgb(0x4F463B),
    text: rgb(0xF6EEE1),
    weak: rgb(0xB6A893),
    accent: rgb(0xF3BC55),
    on_strong: rgb(0x1C1408),
    covered: rgb(0x2D636B),
    covered_edge: rgb(0x1A4148),
    open: rgb(0x27221E),
    grid: rgb(0x100E0C),
    flag: rgb(0xFF8A70),
    safe: rgb(0x8DE88F),
    danger: rgb(0xFF9482),
    gold: rgb(0xF3BC55),
    numbers: colours![0x7DB8FF 0x7FD67F 0xFF8574 0xBFA6FF 0xF0A552 0x5AD6D0 0xF6EEE1 0xB0A89C],
    risks: colours![0x2A7334 0x7A5C1E 0x823228],
    tags: colours![0xF3BC55 0x8FBFFF 0xD6A8FF 0xFF9CCF 0xE4D5BC 0x6FE0E0],
};

static CLASSIC: Palette = Palette {
    relief: Relief::Bevelled,
    backdrop: rgb(0xC0C0C0),
    panel: rgb(0xD8D8D8),
    raised: rgb(0xE8E8E8),
    control: rgb(0xC4C4C4),
    line: rgb(0x8E8E8E),
    edge: rgb(0x7B7B7B),
    text: rgb(0x000000),
    weak: rgb(0x404040),
    accent: rgb(0x000080),
    covered: rgb(0xC6C6C6),
    covered_edge: rgb(0x7B7B7B),
    open: rgb(0xC0C0C0),
    grid: rgb(0x808080),
    flag: rgb(0xF00000),
    safe: rgb(0x005020),
    danger: rgb(0x980000),
    gold: rgb(0x664000),
    numbers: colours![0x0000FF 0x006A00 0xD00000 0x000080 0x800000 0x006868 0x000000 0x585858],
    risks: colours![0x9CE3B8 0xF6D084 0xF7ABA8],
    tags: colours![0x00505A 0x1030C0 0x6A1AA8 0x900C58 0x703400 0x444600],
    ..LIGHT
};

static HIGH_CONTRAST: Palette = Palette {
    relief: Relief::Outlined,
    backdrop: rgb(0x000000),
    panel: rgb(0x000000),
    raised: rgb(0x000000),
    control: rgb(0x1C1C1C),
    line: rgb(0xFFFFFF),
    edge: rgb(0xFFFFFF),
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

    pub fn control_corner(&self) -> CornerRadius {
        CornerRadius::same(if self.relief == Relief::Bevelled { 2 } else { corner::CONTROL })
    }

    pub fn card_corner(&self) -> CornerRadius {
        CornerRadius::same(if self.relief == Relief::Bevelled { 2 } else { corner::CARD })
    }

    /// A card's ground, with a breath of this colour.
    pub fn wash(&self, colour: Color32) -> Color32 {
        self.raised.lerp_to_gamma(colour, 0.09)
    }

    /// The ground of a celebration.
    pub fn honey(&self) -> Color32 {
        self.raised.lerp_to_gamma(HONEY, if self.is_dark { 0.09 } else { 0.26 })
    }

    /// The empty part of a meter.
    pub fn track(&self) -> Color32 {
        self.panel.lerp_to_gamma(self.weak, 0.25)
    }

    /// Flat themes tell controls apart by their fill alone.
    pub fn outline(&self) -> Stroke {
        Stroke::new(f32::from(self.relief != Relief::Soft), self.line)
    }

    pub fn apply(&self, ctx: &Context) {
        let mut visuals = if self.is_dark { egui::Visuals::dark() } else { egui::Visuals::light() };
        visuals.panel_fill = self.panel;
        visuals.window_fill = self.panel;
        visuals.extreme_bg_color = self.control;
        visuals.faint_bg_color = self.control;
        visuals.window_corner_radius = self.card_corner();
        visuals.menu_corner_radius = self.card_corner();
        let color = Color32::from_black_alpha(if self.is_dark { 110 } else { 36 });
        visuals.popup_shadow = Shadow { offset: [0, 6], blur: 20, spread: 0, color };
        visuals.window_stroke = Stroke::new(1.0, self.line);
        visuals.weak_text_color = Some(self.weak);
        visuals.selection.bg_fill = self.accent;
        visuals.selection.stroke = Stroke::new(1.5, self.on_strong);
        visuals.slider_trailing_fill = true;
        let widgets = &mut visuals.widgets;
        let states = [
            (&mut widgets.noninteractive, 0.0, Stroke::new(1.0, self.line)),
            (&mut widgets.inactive, 0.0, Stroke::new(1.0, self.edge)),
            (&mut widgets.hovered, 0.08, Stroke::new(1.0, self.edge)),
            (&mut widgets.open, 0.08, Stroke::new(1.0, self.edge)),
            // Keyboard focus looks like this too.
            (&mut widgets.active, 0.14, Stroke::new(2.0, self.text)),
        ];
        for (state, shade, stroke) in states {
            state.bg_fill = self.control.lerp_to_gamma(self.text, shade + 0.14);
            state.weak_bg_fill = self.control.lerp_to_gamma(self.text, shade);
            state.bg_stroke = stroke;
            state.fg_stroke = Stroke::new(1.5, self.text);
            state.corner_radius = self.control_corner();
            state.expansion = 0.0;
        }
        ctx.all_styles_mut(|style| {
            style.visuals = visuals.clone();
            style.text_styles = [
                (TextStyle::Small, Type::Note.font()),
                (TextStyle::Body, Type::Body.font()),
                (TextStyle::Button, Type::Body.font()),
                (TextStyle::Heading, Type::Heading.font()),
                (TextStyle::Monospace, Type::Body.font()),
            ]
            .into();
            style.spacing.item_spacing = vec2(space::S, space::S);
            style.spacing.button_padding = vec2(space::M, space::XS);
            style.spacing.menu_margin = Margin::same(space::S as i8);
            style.spacing.scroll = egui::style::ScrollStyle::thin();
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
            let Palette { text, weak, accent, safe, danger, gold, .. } = *palette;
            let surfaces = [palette.backdrop, palette.panel, palette.raised, palette.control];
            let [a, b, c] = [accent, safe, danger].map(|colour| palette.wash(colour));
            let washes = [a, b, c, palette.honey()];
            for ink in [text, weak, accent, safe, danger, gold].into_iter().chain(palette.tags) {
                for ground in surfaces.into_iter().chain(washes) {
                    assert!(contrast(ink, ground) >= for_text, "{ink:?} on {ground:?}");
                }
            }
            for ground in [accent, safe, danger].into_iter().chain(palette.tags) {
                assert!(contrast(palette.on_strong, ground) >= for_text, "on {ground:?}");
            }
            for tile in palette.risks.into_iter().chain([palette.covered]) {
                assert!(contrast(text, tile) >= 4.5, "odds on {tile:?}");
            }
        }
    }
}
