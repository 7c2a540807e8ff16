//! What lies round a board, and what a camera does to it.

use super::figures::in_one_colour;
use super::{Canvas, Dice, Fonts, Form, Screenshot, Skin, lightened};
use crate::files::pictures::Region;
use crate::files::pictures::classifier::Symbol;
use crate::files::pictures::sampling::Rgb;

/// The figures that a game shows beside its board.
#[derive(Clone, Copy)]
pub struct Figures {
    pub total: usize,
    pub flags: usize,
}

impl Figures {
    /// The counter and the clock, and perhaps a score, in any order.
    fn words(self, dice: &mut Dice) -> Vec<String> {
        let Self { total, flags } = self;
        let left = total - flags;
        let seconds = dice.below(200);
        let counters = [
            format!("{left}"),
            format!("{left:03}"),
            format!("{flags} / {total}"),
            format!("{left}/{total}"),
        ];
        let clocks = [
            format!("{seconds}"),
            format!("{seconds:03}"),
            format!("{:02}:{:02}", seconds / 60, seconds % 60),
            format!("{}:{:02}", seconds / 60, seconds % 60),
        ];
        let mut words = vec![dice.pick(&counters), dice.pick(&clocks)];
        if dice.chance(0.35) {
            words.reverse();
        }
        if dice.chance(0.2) {
            words.insert(dice.below(3), dice.below(3_000).to_string());
        }
        words
    }
}

/// Writes digits, colons and slashes in one ink, with the left end's middle at a point.
struct Writer {
    digits: Vec<Vec<Form>>,
    ink: Rgb,
    height: f32,
}

impl Writer {
    fn new(paper: Rgb, height: f32, case: &Fonts, dice: &mut Dice) -> Self {
        let skin = Skin::random(dice);
        let forms = |digit| {
            skin.design(Symbol::Digit(digit), true, case, dice).into_iter().map(|it| it.0).collect()
        };
        Self { digits: (0..10).map(forms).collect(), ink: dice.ink_on(paper), height }
    }

    fn write(&self, canvas: &mut Canvas, text: &str, [mut left, middle]: [f32; 2]) {
        let height = self.height;
        for character in text.bytes() {
            let (forms, advance) = match character {
                b'0'..=b'9' => (self.digits[usize::from(character - b'0')].clone(), 0.85),
                b':' => (vec![Form::disc([0.5, 0.35], 0.09), Form::disc([0.5, 0.88], 0.09)], 0.42),
                b'/' => (vec![Form::Stroke(vec![[0.7, 0.0], [0.3, 1.0]], 0.06)], 0.6),
                _ => (Vec::new(), 0.35),
            };
            let place = Region {
                left: left + (advance - 1.0) * height / 2.0,
                top: middle - height / 2.0,
                width: height,
                height,
            };
            for (form, colour) in in_one_colour(forms, self.ink) {
                canvas.paint(&form, place, colour, 3);
            }
            left += advance * height;
        }
    }
}

impl Screenshot {
    /// On a page of one colour, with the figures over it or under it.
    pub fn on_page(self, page: Rgb, figures: Figures, case: &Fonts, dice: &mut Dice) -> Self {
        let margin = dice.between(12.0, 60.0) as usize;
        let (width, height) =
            (self.canvas.width.max(300) + 2 * margin, self.canvas.height + 2 * margin + 56);
        let is_over = dice.chance(0.8);
        let left = (width - self.canvas.width) / 2;
        let mut shot = self.moved(
            Canvas::new(width, height, page),
            left,
            margin + if is_over { 56 } else { 0 },
        );
        let writer = Writer::new(page, dice.between(11.0, 17.0), case, dice);
        let middle = if is_over { margin + 22 } else { height - margin - 22 };
        let words = figures.words(dice);
        for (place, word) in words.iter().enumerate() {
            let left = margin + place * (width - 2 * margin - 90) / (words.len() - 1);
            writer.write(&mut shot.canvas, word, [left as f32, middle as f32]);
        }
        shot
    }

    /// On a phone that is held sideways, between a bar of figures and a bar of buttons.
    pub fn between_bars(self, figures: Figures, case: &Fonts, dice: &mut Dice) -> Self {
        let [gap, bar, over] =
            [dice.between(0.0, 30.0), dice.between(110.0, 150.0), dice.between(0.0, 30.0)]
                .map(|it| it as usize);
        let (width, height) =
            (self.canvas.width + 2 * gap + bar + 48, self.canvas.height + 2 * over);
        let is_left = dice.chance(0.5);
        let mut shot = self.moved(
            Canvas::new(width, height, dice.colour()),
            gap + if is_left { bar } else { 48 },
            over,
        );
        let whole = shot.canvas.bounds();
        let side = |width: f32, is_left| Region {
            left: if is_left { 0.0 } else { whole.width - width },
            width,
            ..whole
        };
        let (panel, buttons, paper) =
            (side(bar as f32, is_left), side(48.0, !is_left), dice.colour());
        shot.canvas.fill(panel, paper);
        shot.canvas.fill(buttons, [0.0; 3]);
        for (place, form) in [
            Form::Rounded(0.5, 0.1),
            Form::Rounded(0.5, 0.5),
            Form::Polygon(vec![[0.0, 0.5], [1.0, 0.0], [1.0, 1.0]]),
        ]
        .iter()
        .enumerate()
        {
            let top = whole.height * (place + 1) as f32 / 4.0;
            shot.canvas.paint(
                form,
                Region { left: buttons.left + 16.0, top, width: 16.0, height: 16.0 },
                [230.0; 3],
                2,
            );
        }
        let writer = Writer::new(paper, 14.0, case, dice);
        for (place, word) in figures.words(dice).iter().enumerate() {
            writer.write(
                &mut shot.canvas,
                word,
                [panel.left + 14.0, whole.height * (0.15 + 0.3 * place as f32)],
            );
        }
        shot
    }

    /// A photograph of it on a screen: a little turned and tilted, unevenly lit, soft and grainy.
    pub fn photographed(self, dice: &mut Dice) -> Canvas {
        let room = lightened(dice.colour(), -60.0);
        let (width, height) = (self.canvas.width + 160, self.canvas.height + 160);
        let screen = self.moved(Canvas::new(width, height, room), 80, 80).canvas;
        let zoom = dice.between(1.2, 2.0);
        let turn = dice.between(-0.08, 0.08);
        let tilt = [width, height].map(|side| dice.between(-0.14, 0.14) / side as f32);
        let middle = [width as f32 / 2.0, height as f32 / 2.0];
        let mut photo =
            screen.warped([width, height].map(|side| (side as f32 * zoom) as usize), |[x, y]| {
                let [x, y] = [x / zoom - middle[0], y / zoom - middle[1]];
                let depth = 1.0 + tilt[0] * x + tilt[1] * y;
                [middle[0] + (x + turn * y) / depth, middle[1] + (y - turn * x) / depth]
            });
        let light = [0; 3].map(|_| dice.between(-22.0, 22.0));
        photo.shade(|[x, y]| {
            let edge = (x - 0.5).powi(2) + (y - 0.5).powi(2);
            light[0] * x + light[1] * y - 2.0 * light[2].abs() * edge + dice.between(-5.0, 5.0)
        });
        photo
    }
}
