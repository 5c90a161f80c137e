//! Images kept as the PNG or JPEG bytes that the artist saved.

use std::io::Cursor;

use image::{ImageFormat, ImageReader, RgbaImage};

use crate::{Error, limits};

#[derive(Clone, Debug, PartialEq)]
pub struct Texture {
    /// Its path from the model's folder, with `/` between the parts; only the file's name if it lay elsewhere.
    pub name: String,
    /// A PNG or JPEG file.
    pub bytes: Vec<u8>,
}

impl Texture {
    /// Width and height in pixels, from the image's header alone.
    pub fn size(&self) -> Result<(u32, u32), Error> {
        let (width, height) = self.reader()?.into_dimensions().map_err(|cause| self.fault(cause))?;
        if width.max(height) > limits::TEXTURE_SIDE {
            let limit = limits::TEXTURE_SIDE;
            return Err(self.fault(format!("it is {width} by {height} pixels, and the limit is {limit} a side")));
        }
        Ok((width, height))
    }

    /// The pixels, top row first.
    pub fn decode(&self) -> Result<RgbaImage, Error> {
        self.size()?;
        Ok(self.reader()?.decode().map_err(|cause| self.fault(cause))?.into_rgba8())
    }

    fn reader(&self) -> Result<ImageReader<Cursor<&[u8]>>, Error> {
        match image::guess_format(&self.bytes) {
            Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) => {
                Ok(ImageReader::with_format(Cursor::new(&self.bytes), format))
            }
            _ => Err(self.fault("it is not a PNG or JPEG image")),
        }
    }

    fn fault(&self, cause: impl ToString) -> Error {
        Error::Texture { name: self.name.clone(), cause: cause.to_string() }
    }
}
