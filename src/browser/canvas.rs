//! Painting a square picture, and handing it to another app or to the player.

use js_sys::{Array, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, File, FilePropertyBag, HtmlCanvasElement, Path2d};

/// The picture's side, in pixels.
const PIXELS: u32 = 1080;

/// A square to paint on.
pub struct Canvas {
    element: HtmlCanvasElement,
    pen: CanvasRenderingContext2d,
}

/// A part of the canvas, with coordinates from 0 to 100.
#[derive(Clone, Copy)]
pub struct CanvasArea {
    x: f64,
    y: f64,
    scale: f64,
}

impl CanvasArea {
    pub const WHOLE: Self = Self { x: 0.0, y: 0.0, scale: PIXELS as f64 / 100.0 };

    /// The square with this top left corner and side.
    pub fn inner(self, x: f64, y: f64, side: f64) -> Self {
        Self { x: self.x + x * self.scale, y: self.y + y * self.scale, scale: self.scale * side / 100.0 }
    }

    /// The same square, for a path that was drawn on a grid of another size.
    pub fn with_units(self, units: f64) -> Self {
        Self { scale: self.scale * 100.0 / units, ..self }
    }
}

impl Canvas {
    pub fn new() -> Result<Self, JsValue> {
        let document = super::document().ok_or(JsValue::NULL)?;
        let element: HtmlCanvasElement = document.create_element("canvas")?.unchecked_into();
        element.set_width(PIXELS);
        element.set_height(PIXELS);
        element.set_attribute("dir", &document.dir())?;
        let pen: CanvasRenderingContext2d = element.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
        pen.set_line_cap("round");
        pen.set_text_align("center");
        Ok(Self { element, pen })
    }

    fn enter(&self, CanvasArea { x, y, scale }: CanvasArea) -> Result<(), JsValue> {
        self.pen.set_transform(scale, 0.0, 0.0, scale, x, y)
    }

    /// Fills an SVG path.
    pub fn fill(&self, area: CanvasArea, path: &str, colour: &str) -> Result<(), JsValue> {
        self.enter(area)?;
        self.pen.set_fill_style_str(colour);
        self.pen.fill_with_path_2d(&Path2d::new_with_path_string(path)?);
        Ok(())
    }

    /// Draws along an SVG path.
    pub fn stroke(&self, area: CanvasArea, path: &str, colour: &str, width: f64) -> Result<(), JsValue> {
        self.enter(area)?;
        self.pen.set_stroke_style_str(colour);
        self.pen.set_line_width(width);
        self.pen.stroke_with_path(&Path2d::new_with_path_string(path)?);
        Ok(())
    }

    /// Centres a line of text on a baseline, and narrows it if it would not fit.
    pub fn write(
        &self,
        area: CanvasArea,
        text: &str,
        baseline: f64,
        size: u8,
        colour: &str,
    ) -> Result<(), JsValue> {
        self.enter(area)?;
        self.pen.set_fill_style_str(colour);
        self.pen.set_font(&format!("700 {size}px ui-rounded, system-ui, sans-serif"));
        self.pen.fill_text_with_max_width(text, 50.0, baseline, 90.0)
    }

    /// Offers the picture to other apps where the device can, and otherwise downloads it.
    pub async fn share(self, name: &str) -> Result<(), JsValue> {
        let encoded = Promise::new(&mut |done, _| _ = self.element.to_blob(&done));
        let blob: Blob = JsFuture::from(encoded).await?.dyn_into()?;
        let options = FilePropertyBag::new();
        options.set_type("image/png");
        let file = File::new_with_blob_sequence_and_options(&Array::of1(&blob), name, &options)?;
        if super::share::by_sheet(|data| data.set_files(&Array::of1(&file))).await {
            return Ok(());
        }
        super::files::save(&file, name)
    }
}
