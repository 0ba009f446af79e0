//! The functions of the page's script and of the browser that the emulator calls.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const PAGE: &str = "
export interface Page {
    startJob(job: string): void;
    answer(): string | undefined;
    localTime(): number;
    secondsSinceWritten(path: string): number | undefined;
}";

#[wasm_bindgen]
extern "C" {
    /// What the page's script lends to the emulator.
    #[wasm_bindgen(typescript_type = "Page")]
    #[derive(Clone)]
    pub type Page;

    /// Has a worker call [`crate::thinker::solve`]. An earlier job is abandoned.
    #[wasm_bindgen(method, js_name = startJob)]
    pub fn start_job(page: &Page, job: &str);

    /// What that returned, once it has.
    #[wasm_bindgen(method)]
    pub fn answer(page: &Page) -> Option<String>;

    /// In milliseconds since 1970 began in the device's time zone.
    #[wasm_bindgen(method, js_name = localTime)]
    pub fn local_time(page: &Page) -> f64;

    #[wasm_bindgen(method, js_name = secondsSinceWritten)]
    pub fn seconds_since_written(page: &Page, path: &str) -> Option<f64>;

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn milliseconds() -> f64;

    #[wasm_bindgen(js_namespace = Math)]
    pub fn random() -> f64;

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    pub fn log_error(message: &str);
}
