//! The images that statements show, under names that every judge takes.

use std::collections::BTreeSet;
use std::io::Read;
use std::rc::Rc;

use agon_judge::{ByteSize, Folder};
use pulldown_cmark::{Event, Tag, TagEnd};

use super::attachments::{self, ATTACHMENTS, is_attached};
use super::parse::{self, plain};
use super::raster::Raster;

const LARGEST: ByteSize = ByteSize::mib(16);
const MOST: usize = 100;

pub struct Image {
    /// Below `attachments/`.
    source: String,
    pub name: String,
    pub file: Vec<u8>,
    pub raster: Rc<Raster>,
}

#[derive(Default)]
pub struct Images {
    pub all: Vec<Image>,
    /// As the statements name them.
    pub left_out: BTreeSet<String>,
}

impl Images {
    /// Gives the statement with each image under its new name, or else with its description.
    pub fn take_from(&mut self, markdown: &str, folder: &Folder) -> String {
        let mut rewritten = String::new();
        let mut done = 0;
        let mut open = Vec::new();
        let mut description = String::new();
        for (event, range) in parse::events_with_ranges(markdown) {
            match event {
                Event::Start(Tag::Image { dest_url, .. }) => open.push(dest_url),
                Event::Text(text) | Event::Code(text) | Event::InlineMath(text)
                    if !open.is_empty() =>
                {
                    description += &text
                }
                Event::End(TagEnd::Image) => {
                    let Some(address) = open.pop().filter(|_| open.is_empty()) else { continue };
                    let description = plain(&std::mem::take(&mut description));
                    rewritten += &markdown[done..range.start];
                    done = range.end;
                    rewritten += &match self.take(&address, folder) {
                        Some(image) => format!("![{description}]({})", image.name),
                        None => {
                            self.left_out.insert(address.to_string());
                            format!("{description} ({})", plain(&address))
                        }
                    };
                }
                _ => {}
            }
        }
        rewritten + &markdown[done..]
    }

    /// The image that starts with this event. Its description is then passed over.
    pub fn shown_by<'a>(
        &self,
        event: &Event,
        rest: &mut impl Iterator<Item = Event<'a>>,
    ) -> Option<&Image> {
        let Event::Start(Tag::Image { dest_url, .. }) = event else { return None };
        let image = self.all.iter().find(|image| image.name == **dest_url)?;
        rest.find(|event| *event == Event::End(TagEnd::Image));
        Some(image)
    }

    fn take(&mut self, address: &str, folder: &Folder) -> Option<&Image> {
        let source = attachments::path_in(address).filter(|path| is_attached(folder, path))?;
        if self.all.len() < MOST && self.all.iter().all(|image| image.source != source) {
            let mut file = Vec::new();
            let opened = folder.join(ATTACHMENTS).open(&source).ok()?;
            opened.take(LARGEST.0 + 1).read_to_end(&mut file).ok()?;
            let raster = (file.len() as u64 <= LARGEST.0).then(|| Raster::of(&file))??;
            let name = format!("image{}.{}", self.all.len() + 1, raster.extension);
            self.all.push(Image { source: source.clone(), name, file, raster: Rc::new(raster) });
        }
        self.all.iter().find(|image| image.source == source)
    }
}
