//! Draws every screen for a person to look at. `docs/gallery` runs it.

use std::collections::HashMap;

use eframe::egui::epaint::ImageData;
use eframe::egui::{ColorImage, Context, FullOutput, Plugin, TextureId};

use rayon::prelude::*;

use super::states::STATES;
use super::*;
use crate::app::picture::Picture;
use crate::coach::course::Topic;
use crate::coach::course::lesson::Lesson;
use crate::coach::course::slide::Slide;
use crate::engine::solver::Cancel;
use crate::engine::tutor::{Explanation, Role, Technique};

const SIZES: [[u16; 2]; 4] = [[360, 740], [667, 320], [800, 600], [1440, 900]];

/// Keeps what the graphics card would.
#[derive(Default)]
pub struct Textures(HashMap<TextureId, Arc<ColorImage>>);

impl Plugin for Textures {
    fn debug_name(&self) -> &'static str {
        "textures"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        for (&id, deltas) in &output.textures_delta.set {
            let images = deltas.iter().map(|delta| &delta.image);
            self.0.extend(images.map(|ImageData::Color(image)| (id, Arc::clone(image))));
        }
    }
}

impl Window {
    pub fn screenshot(&self) -> Picture {
        let ctx = &self.0.ctx;
        let mut textures = ctx.with_plugin(|kept: &mut Textures| kept.0.clone()).unwrap();
        textures.insert(TextureId::default(), Arc::new(ctx.fonts(|fonts| fonts.image())));
        ctx.tessellation_options_mut(|options| options.prerasterized_discs = false);
        let shapes = ctx.tessellate(self.0.output().shapes.clone(), 1.0);
        Picture { textures, shapes, extent: ctx.viewport_rect().size(), ..Picture::default() }
    }
}

#[test]
#[ignore = "draws hundreds of pictures"]
fn draw() {
    let folder = PathBuf::from(std::env::var("GALLERY").unwrap());
    let wanted = std::env::var("GALLERY_ONLY").unwrap_or_default();
    let is_wanted = |name: &str| {
        let has_all = |choice: &str| choice.split('+').all(|part| name.contains(part));
        wanted.split(' ').any(has_all)
    };
    STATES.par_iter().for_each(|(state, reach)| {
        for [width, height] in SIZES {
            let mut window = None;
            for (language, theme) in
                Language::all().flat_map(|it| [(it, Theme::Light), (it, Theme::Dark)])
            {
                let shade = format!("{theme:?}").to_lowercase();
                let name = format!("{state}.{width}.{shade}.{}.png", language.tag());
                if !is_wanted(&name) {
                    continue;
                }
                let window = window.get_or_insert_with(|| {
                    let platform = Platform { has_system_fonts: true, ..Platform::fixed(Seed(0)) };
                    Window::in_state(*reach, vec2(width.into(), height.into()), platform)
                });
                window.configure(|settings| {
                    settings.language = Some(language.tag().into());
                    if settings.theme != Theme::Classic {
                        settings.theme = theme;
                    }
                });
                window.0.run_steps(8);
                std::fs::write(folder.join(name), window.screenshot().png().unwrap()).unwrap();
            }
        }
    });
}

/// Each technique on its lesson's board, with no words, for the guide.
#[test]
#[ignore = "draws pictures"]
fn draw_patterns() {
    let folder = PathBuf::from(std::env::var("GALLERY").unwrap());
    let window = Window::launched(Launch::default());
    for technique in Technique::ALL {
        let lesson = Lesson::on(Topic::Technique(technique), Seed(0), &Cancel::default()).unwrap();
        let Slide { position, explanation: idea, .. } = &lesson.example[0];
        let proof = || lesson.example[1..].iter().map(|slide| &slide.explanation);
        let explanation = Explanation {
            safe: proof().flat_map(|page| page.safe.iter().copied()).collect(),
            mines: proof().flat_map(|page| page.mines.iter().copied()).collect(),
            highlights: idea
                .highlights
                .iter()
                .filter(|it| matches!(it.role, Role::Clue(_)))
                .cloned()
                .collect(),
            ..idea.clone()
        };
        let scene = Scene { explanation: Some(&explanation), ..Scene::plain(position) };
        let mut picture = Picture::of(&scene, window.shared(), analyse::look(Theme::Light));
        // The words are under the board.
        picture.extent.y = 36.0 * f32::from(position.size().height) + 24.0;
        let name = format!("pattern.{}.png", technique.id().replace(' ', "-"));
        std::fs::write(folder.join(name), picture.png().unwrap()).unwrap();
    }
}

/// The frames of the moving picture in the README: hints are switched on, and auto-solve goes on.
#[test]
#[ignore = "draws pictures"]
fn draw_film() {
    let folder = PathBuf::from(std::env::var("GALLERY").unwrap());
    for language in Language::all() {
        let platform = Platform { has_system_fonts: true, language, ..Platform::fixed(Seed(0)) };
        let begin = |it: &mut Window| it.play(BoardSpec::INTERMEDIATE, 6);
        let mut window = Window::in_state(begin, vec2(800.0, 520.0), platform);
        window.configure(|settings| settings.theme = Theme::Light);
        for (frame, key) in [Key::M, Key::H].into_iter().chain([Key::S; 14]).enumerate() {
            window.key(key);
            window.0.run_steps(12);
            let name = format!("film.{}.{frame:02}.png", language.tag());
            std::fs::write(folder.join(name), window.screenshot().png().unwrap()).unwrap();
        }
    }
}
