//! The shipped models, one to a file.

mod bastion;
mod fang;
mod kestrel;
mod lantern;
mod maul;
mod picket;
mod seraph;
mod synod;
mod vesper;

use crate::kit::Mesh;

type Build = fn() -> Mesh;

pub const ALL: [(&str, Build); 8] = [
    ("lantern", lantern::build),
    ("kestrel", kestrel::build),
    ("maul", maul::build),
    ("fang", fang::build),
    ("vesper", vesper::build),
    ("seraph", seraph::build),
    ("bastion", bastion::build),
    ("picket", picket::build),
];
