//! QR codes for worksheets.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

/// The blank margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// The code of an address as an SVG document, or `None` if the address is longer than any holds.
pub fn code_svg(address: &str) -> Option<String> {
    let bytes = QrSegment::make_bytes(address.as_bytes());
    let code = QrCode::encode_segments(&[bytes], QrCodeEcc::Low).ok()?;
    let side = code.size() + 2 * QUIET_ZONE;
    let mut svg =
        format!(r#"<svg viewBox="0 0 {side} {side}" shape-rendering="crispEdges"><path d=""#);
    for y in 0..code.size() {
        let is_dark = |x| code.get_module(x, y);
        for x in (0..code.size()).filter(|&x| is_dark(x) && !is_dark(x - 1)) {
            let run = (x..).take_while(|&x| is_dark(x)).count();
            let _ = write!(svg, "M{} {}h{run}v1h-{run}z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    Some(svg + r#""/></svg>"#)
}

/// Whether an address leads to whichever device opens it, so that a pupil's phone finds nothing.
pub fn is_local(address: &str) -> bool {
    let authority = address.split('/').nth(2).unwrap_or_default();
    let host = authority.split(':').next().unwrap_or_default();
    let is_loopback =
        host.starts_with("127.") && host.split('.').all(|part| part.parse::<u8>().is_ok());
    is_loopback
        || ["localhost", "0.0.0.0"].contains(&host)
        || host.ends_with(".localhost")
        || authority.starts_with("[::1]")
}
