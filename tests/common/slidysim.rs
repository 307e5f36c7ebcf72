//! Links in the form that SlidySim writes.

use base64::{Engine, engine::general_purpose::STANDARD};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

pub fn packed(text: &str) -> String {
    STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 9))
}

pub fn encoded(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

pub fn link_to(list: &Value) -> String {
    format!("https://slidysim.github.io/replay?r={}", encoded(&packed(&list.to_string())))
}

pub fn leaderboard(mode: &str, (width, height): (usize, usize), data: &str) -> String {
    let score = json!({ "width": width, "height": height, "gameMode": mode, "avglen": 1 });
    let title = "<img src=x onerror=alert(1)>Solve by <b>someone</b>";
    link_to(&json!([score, packed(data), {}, 5000, width, height, title, -1, "alpha", false]))
}
