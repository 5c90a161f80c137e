//! The bytes of an .mgx file: a preamble, a header, the raw arrays, the textures and a checksum.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use bytemuck::Pod;
use serde::{Deserialize, Serialize};

use crate::validate::within;
use crate::{Draw, DrawList, Error, Origin, Texture, limits};

/// The format version that is written, and the newest that is read.
pub const VERSION: u32 = 1;
/// The line end and the end-of-file mark show a transfer in text mode at once.
const MAGIC: [u8; 8] = *b"WFMGX\r\n\x1a";
const PREAMBLE_BYTES: u64 = 24;
const CHECKSUM_BYTES: u64 = 4;
/// Small enough to be summed and copied while it is still in the processor's cache.
const READ_STEP_BYTES: usize = 96 << 10;

const _: () = assert!(cfg!(target_endian = "little"), "arrays are stored as they lie in little-endian memory");

#[derive(Serialize, Deserialize)]
struct Header {
    positions: u32,
    normals: u32,
    uvs: u32,
    colors: u32,
    indices: u32,
    draws: Vec<Draw>,
    /// Each one's name and length in bytes.
    textures: Vec<(String, u32)>,
    origin: Origin,
}

impl DrawList {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.file_bytes(&self.header()) as usize);
        self.write_to(&mut bytes).expect("writing to memory cannot fail");
        bytes
    }

    fn write_to(&self, mut out: impl Write) -> io::Result<()> {
        let header = self.header();
        let (header_bytes, file_bytes) = (header.len() as u32, self.file_bytes(&header));
        let front =
            [&MAGIC[..], &VERSION.to_le_bytes(), &header_bytes.to_le_bytes(), &file_bytes.to_le_bytes(), &header]
                .concat();
        let mut checksum = crc32fast::Hasher::new();
        for section in [&front[..]].into_iter().chain(self.sections()) {
            checksum.update(section);
            out.write_all(section)?;
        }
        out.write_all(&checksum.finalize().to_le_bytes())
    }

    /// Reads and validates a file's bytes, which may come from anyone.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Decoder::new(bytes, bytes.len() as u64).draw_list()
    }

    /// Reads and validates a file, without holding its bytes in memory as well.
    pub fn load(path: &Path) -> Result<Self, Error> {
        let metadata = path.metadata()?;
        if !metadata.is_file() {
            return Err(Error::NotMgx);
        }
        Decoder::new(File::open(path)?, metadata.len()).draw_list()
    }

    pub(crate) fn validate_size(&self) -> Result<(), Error> {
        let header = self.header();
        within_size_limits(header.len() as u64, self.file_bytes(&header))
    }

    fn header(&self) -> Vec<u8> {
        let header = Header {
            positions: self.positions.len() as u32,
            normals: self.normals.len() as u32,
            uvs: self.uvs.len() as u32,
            colors: self.colors.len() as u32,
            indices: self.indices.len() as u32,
            draws: self.draws.clone(),
            textures: self.textures.iter().map(|texture| (texture.name.clone(), texture.bytes.len() as u32)).collect(),
            origin: self.origin.clone(),
        };
        postcard::to_stdvec(&header).expect("plain data always serialises")
    }

    fn sections(&self) -> impl Iterator<Item = &[u8]> {
        use bytemuck::cast_slice as raw;
        [raw(&self.positions), raw(&self.normals), raw(&self.uvs), raw(&self.colors), raw(&self.indices)]
            .into_iter()
            .chain(self.textures.iter().map(|texture| &texture.bytes[..]))
    }

    fn file_bytes(&self, header: &[u8]) -> u64 {
        let sections: usize = self.sections().map(<[u8]>::len).sum();
        PREAMBLE_BYTES + (header.len() + sections) as u64 + CHECKSUM_BYTES
    }
}

fn within_size_limits(header_bytes: u64, file_bytes: u64) -> Result<(), Error> {
    within("bytes", file_bytes, limits::FILE_BYTES)?;
    within("bytes of materials and names", header_bytes, limits::HEADER_BYTES)
}

struct Decoder<R> {
    source: R,
    file_bytes: u64,
    bytes_left: u64,
    checksum: crc32fast::Hasher,
}

impl<R: Read> Decoder<R> {
    fn new(source: R, file_bytes: u64) -> Self {
        Self { source, file_bytes, bytes_left: file_bytes, checksum: crc32fast::Hasher::new() }
    }

    fn draw_list(mut self) -> Result<DrawList, Error> {
        let header = self.header()?;
        let list = DrawList {
            positions: self.array(header.positions)?,
            normals: self.array(header.normals)?,
            uvs: self.array(header.uvs)?,
            colors: self.array(header.colors)?,
            indices: self.array(header.indices)?,
            textures: (header.textures.into_iter())
                .map(|(name, length)| Ok(Texture { name, bytes: self.array(length)? }))
                .collect::<Result<_, Error>>()?,
            draws: header.draws,
            origin: header.origin,
        };
        let computed = self.checksum.clone().finalize();
        if self.number::<u32>()? != computed || self.bytes_left != 0 {
            return Err(Error::Damaged("its checksum does not match"));
        }
        list.validate()?;
        Ok(list)
    }

    fn header(&mut self) -> Result<Header, Error> {
        let start = self.array::<u8>(self.file_bytes.min(MAGIC.len() as u64) as u32)?;
        if !MAGIC.starts_with(&start) {
            return Err(Error::NotMgx);
        }
        if self.file_bytes < PREAMBLE_BYTES {
            return Err(Error::Truncated(self.file_bytes));
        }
        match self.number()? {
            0 => return Err(Error::Damaged("it has no format version")),
            VERSION => {}
            newer => return Err(Error::Newer(newer)),
        }
        let (header_bytes, promised_bytes) = (self.number::<u32>()?, self.number::<u64>()?);
        if self.file_bytes < promised_bytes {
            return Err(Error::Truncated(self.file_bytes));
        }
        if self.file_bytes > promised_bytes {
            return Err(Error::Damaged("it goes on past its end"));
        }
        within_size_limits(header_bytes.into(), self.file_bytes)?;
        let header: Header =
            postcard::from_bytes(&self.array(header_bytes)?).map_err(|_| Error::Damaged("its header is unreadable"))?;
        within("textures", header.textures.len() as u64, limits::TEXTURES)?;
        Ok(header)
    }

    fn number<T: Pod>(&mut self) -> Result<T, Error> {
        Ok(self.array(1)?[0])
    }

    /// Never allocates more than the file still holds, whatever its header claims.
    fn array<T: Pod>(&mut self, count: u32) -> Result<Vec<T>, Error> {
        let bytes = u64::from(count) * size_of::<T>() as u64;
        self.bytes_left = self.bytes_left.checked_sub(bytes).ok_or(Error::Damaged("its counts exceed its length"))?;
        let count = count as usize;
        let mut items = Vec::with_capacity(count);
        while items.len() < count {
            let start = items.len();
            items.resize(count.min(start + READ_STEP_BYTES / size_of::<T>()), T::zeroed());
            let step = bytemuck::cast_slice_mut(&mut items[start..]);
            self.source.read_exact(step)?;
            self.checksum.update(step);
        }
        Ok(items)
    }
}
