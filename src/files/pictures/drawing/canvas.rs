//! A picture that can be painted on, and worn down as sharing wears it.

use image::ExtendedColorType;
use image::codecs::jpeg::JpegEncoder;

use super::form::{Form, Point};
use crate::files::pictures::sampling::{Hue, Rgb, resample};
use crate::files::pictures::{Picture, Region};

#[derive(Clone)]
pub struct Canvas {
    pub width: usize,
    pub height: usize,
    pixels: Vec<Rgb>,
}

impl Canvas {
    pub fn new(width: usize, height: usize, colour: Rgb) -> Self {
        Self { width, height, pixels: vec![colour; width * height] }
    }

    pub fn bounds(&self) -> Region {
        Region { left: 0.0, top: 0.0, width: self.width as f32, height: self.height as f32 }
    }

    /// Stretches the form's square over the region. `fineness` is the samples along a pixel's
    /// side: 1 gives hard edges.
    pub fn paint(&mut self, form: &Form, region: Region, colour: Rgb, fineness: usize) {
        let [low, high] = form.reach();
        let reach = Region::spanning([0, 1].map(|axis| {
            let span = region.span(axis);
            let at = |share: f32| span.start + share * (span.end - span.start);
            at(low[axis]).floor()..at(high[axis]).ceil()
        }));
        let reach = reach.within(self.bounds());
        let offset = |step: usize| (step as f32 + 0.5) / fineness as f32;
        for y in reach.pixels(1) {
            for x in reach.pixels(0) {
                let is_covered = |sample: &usize| {
                    let across = x as f32 + offset(sample % fineness) - region.left;
                    let down = y as f32 + offset(sample / fineness) - region.top;
                    form.covers([across / region.width, down / region.height])
                };
                let samples = fineness * fineness;
                let share = (0..samples).filter(is_covered).count() as f32 / samples as f32;
                for (channel, new) in self.pixels[y * self.width + x].iter_mut().zip(colour) {
                    *channel += share * (new - *channel);
                }
            }
        }
    }

    pub fn fill(&mut self, region: Region, colour: Rgb) {
        let region = region.within(self.bounds());
        for y in region.pixels(1) {
            self.pixels[y * self.width..][region.pixels(0)].fill(colour);
        }
    }

    /// Lightens each pixel by an amount that depends on its place in the whole.
    pub fn shade(&mut self, mut amount: impl FnMut(Point) -> f32) {
        for (at, pixel) in self.pixels.iter_mut().enumerate() {
            let (x, y) = ((at % self.width) as f32 + 0.5, (at / self.width) as f32 + 0.5);
            let by = amount([x / self.width as f32, y / self.height as f32]);
            *pixel = super::lightened(*pixel, by);
        }
    }

    pub fn paste(&mut self, other: &Self, left: usize, top: usize) {
        for (y, row) in (top..).zip(other.pixels.chunks(other.width)) {
            self.pixels[y * self.width + left..][..other.width].copy_from_slice(row);
        }
    }

    pub fn picture(&self) -> Picture {
        let bytes = |&[red, green, blue]: &Rgb| [red, green, blue, 255.0].map(|v| (v + 0.5) as u8);
        Picture::from_rgba(self.width, self.height, self.pixels.iter().flat_map(bytes).collect())
            .expect("a canvas of a size that is allowed")
    }

    /// A region of it, at a new size.
    pub fn view(&self, region: Region, width: usize, height: usize) -> Self {
        Self { width, height, pixels: resample(&self.picture(), region, width, height) }
    }

    /// Of this size, with each pixel taken from where `source` says.
    pub fn warped(&self, [width, height]: [usize; 2], source: impl Fn(Point) -> Point) -> Self {
        let picture = self.picture();
        let pixel =
            |at: usize| picture.colour_at(source([(at % width) as f32, (at / width) as f32]));
        Self { width, height, pixels: (0..width * height).map(pixel).collect() }
    }

    pub fn scaled(&self, factor: f32) -> Self {
        let [width, height] = [self.width, self.height].map(|v| (v as f32 * factor) as usize);
        self.view(self.bounds(), width, height)
    }

    /// As a JPEG file. The encoder keeps colour at full resolution, which few others do, so it is
    /// halved here.
    pub fn jpeg(&self, quality: u8) -> Vec<u8> {
        let (width, height) = (self.width, self.height);
        let coarse = self.scaled(0.5);
        let coarse = coarse.view(coarse.bounds(), width, height);
        let mixed = self.pixels.iter().zip(coarse.pixels).flat_map(|(&fine, coarse)| {
            super::lightened(coarse, Hue::of(fine).luma() - Hue::of(coarse).luma()).map(|v| v as u8)
        });
        let mixed: Vec<u8> = mixed.collect();
        let mut file = Vec::new();
        let mut encoder = JpegEncoder::new_with_quality(&mut file, quality);
        encoder
            .encode(&mixed, width as u32, height as u32, ExtendedColorType::Rgb8)
            .expect("writing to memory");
        file
    }
}
