//! The files that a problem or a lesson gives to students.

use agon_judge::Folder;

pub const ATTACHMENTS: &str = "attachments";

pub fn is_attached(folder: &Folder, path: &str) -> bool {
    let name = format!("{ATTACHMENTS}/{path}");
    let is_plain = path.split('/').all(|part| !part.is_empty() && !part.starts_with('.'));
    // A link, the folder itself included, could lead to the tests or to any file of the user's.
    let stays_inside = |root: &std::path::Path| {
        let root = root.canonicalize();
        let file = folder.path_of(&name).canonicalize();
        root.is_ok_and(|root| file.is_ok_and(|file| file.starts_with(root.join(ATTACHMENTS))))
    };
    is_plain && folder.disk_path().is_none_or(stays_inside) && folder.has_file(&name)
}

/// The path below `attachments/` that an address in a statement names.
pub fn path_in(address: &str) -> Option<String> {
    let path = address.trim_start_matches("./").strip_prefix(ATTACHMENTS)?.strip_prefix('/')?;
    Some(percent_encoding::percent_decode_str(path).decode_utf8().ok()?.into_owned())
}

/// The files other than images, which the statement shows.
pub fn downloads(folder: &Folder) -> Vec<String> {
    let files = folder.files_below(ATTACHMENTS).unwrap_or_default().into_iter();
    files.filter(|name| image_type(name).is_none() && is_attached(folder, name)).collect()
}

/// The media type, if it is an image's name.
pub fn image_type(name: &str) -> Option<&'static str> {
    Some(match name.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
        "png" => "image/png",
        "jpg" | "jpeg" => "image/jpeg",
        "gif" => "image/gif",
        "webp" => "image/webp",
        "bmp" => "image/bmp",
        "svg" => "image/svg+xml",
        _ => return None,
    })
}
