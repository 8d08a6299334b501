//! The images of a statement.

use std::fs;
use std::process::Command;

use crate::common::{Desk, Ran, lacks};
use crate::{export, names};

fn png(width: u32) -> Vec<u8> {
    let mut file = Vec::new();
    let mut writer = png::Encoder::new(&mut file, width, 1).write_header().unwrap();
    writer.write_image_data(&vec![7; width as usize]).unwrap();
    writer.finish().unwrap();
    file
}

#[test]
fn images_come_along_in_every_form() {
    let desk = Desk::with_sum();
    let statement = "![The *piles*](attachments/οι%20σωροί.png)\n\n![wide][w] ![again](<./attachments/οι σωροί.png>)\n\n\
                     `![code](attachments/wide.png)`\n\n[w]: attachments/wide.png\n";
    desk.write("sum/statement.en.md", statement)
        .write("sum/attachments/οι σωροί.png", png(300))
        .write("sum/attachments/wide.png", png(3000));

    export(&desk, "sum", "new", "icpc-2025-09").exits(0);
    let renamed = "![The piles](image1.png)\n\n![wide](image2.png) ![again](image1.png)\n\n`![code](attachments/wide.png)`";
    assert!(desk.read("new/statement/problem.en.md").starts_with(renamed));
    assert_eq!(fs::read(desk.path("new/statement/image2.png")).unwrap(), png(3000));

    export(&desk, "sum", "old", "icpc").exits(0);
    assert_eq!(
        names(&desk.path("old/problem_statement")),
        ["image1.png", "image2.png", "problem.en.tex"]
    );
    let tex = desk.read("old/problem_statement/problem.en.tex");
    assert!(tex.contains("\\includegraphics[width=0.5000\\textwidth]{image1.png}\n"), "{tex}");
    assert!(tex.contains("\\includegraphics[width=1.0000\\textwidth]{image2.png} "), "{tex}");
    let pdf =
        String::from_utf8_lossy(&fs::read(desk.path("old/problem.pdf")).unwrap()).into_owned();
    assert_eq!(pdf.matches("/Subtype /Image").count(), 2);
    if !lacks(&["pdfimages"]) {
        let drawn =
            Ran::of(Command::new("pdfimages").arg("-list").arg(desk.path("old/problem.pdf")), "");
        assert_eq!(drawn.stdout.lines().filter(|line| line.contains(" image ")).count(), 3);
    }
}

#[test]
fn an_image_that_cannot_come_along_is_named_and_described() {
    let desk = Desk::with_sum();
    let addresses = [
        "attachments/a.svg",
        "attachments/cut.png",
        "attachments/link.png",
        "attachments/../secret.png",
    ];
    desk.write(
        "sum/statement.en.md",
        addresses.map(|address| format!("![A maze]({address})\n")).concat(),
    )
    .write("sum/attachments/a.svg", "<svg/>")
    .write("sum/attachments/cut.png", &png(300)[..45])
    .write("sum/secret.png", png(1));
    std::os::unix::fs::symlink("../secret.png", desk.path("sum/attachments/link.png")).unwrap();
    let exported = export(&desk, "sum", "new", "icpc-2025-09").exits(0);
    assert_eq!(names(&desk.path("new/statement")), ["problem.en.md"]);
    for address in addresses {
        assert!(exported.stdout.contains(address), "{address}");
        assert!(desk.read("new/statement/problem.en.md").contains(&format!("A maze ({address})")));
    }
}
