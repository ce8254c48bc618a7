//! Reads and writes lines on one TCP connection, and limits how long a line may be and how long it
//! may take to arrive.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// The most bytes that a line may have, including its line ending.
pub(super) const LONGEST_LINE: usize = 256;
/// A connection that delivers no whole line for this long is treated as cut.
const SILENCE: Duration = Duration::from_secs(8);
/// The write timeout. So little is sent that a write blocks only if the peer has stopped reading.
const WRITE_PATIENCE: Duration = Duration::from_millis(200);

pub(super) struct Wire {
    reader: BufReader<TcpStream>,
    pub(super) writer: Writer,
}

/// The writing end of a connection, which any thread may hold.
#[derive(Clone)]
pub(super) struct Writer(Arc<TcpStream>);

impl Wire {
    pub(super) fn new(stream: TcpStream) -> io::Result<Wire> {
        // On macOS these calls fail after a connection reset, which the first read then reports.
        let _ = stream.set_nodelay(true);
        let _ = stream.set_write_timeout(Some(WRITE_PATIENCE));
        Ok(Wire {
            writer: Writer(Arc::new(stream.try_clone()?)),
            reader: BufReader::with_capacity(4 * LONGEST_LINE, stream),
        })
    }

    /// Reads the next line. A line that is too long gives an `InvalidData` error.
    pub(super) fn read(&mut self) -> io::Result<Vec<u8>> {
        read_line(&mut self.reader, TcpStream::set_read_timeout)
    }
}

fn read_line<Stream: Read>(
    reader: &mut BufReader<Stream>,
    set_timeout: impl Fn(&Stream, Option<Duration>) -> io::Result<()>,
) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    let deadline = Instant::now() + SILENCE;
    while line.last() != Some(&b'\n') {
        // Past the deadline, a short read still finds what came while this program was suspended.
        let left = deadline.saturating_duration_since(Instant::now()).max(Duration::from_millis(1));
        // On macOS this call fails after a connection reset. The read then does not block, and what
        // arrived before the reset must still be read.
        let _ = set_timeout(reader.get_ref(), Some(left));
        let chunk = match reader.fill_buf() {
            Ok([]) => return Err(ErrorKind::UnexpectedEof.into()),
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                return Err(ErrorKind::TimedOut.into());
            }
            chunk => chunk?,
        };
        let length =
            chunk.iter().position(|&byte| byte == b'\n').map_or(chunk.len(), |end| end + 1);
        line.extend_from_slice(&chunk[..length]);
        reader.consume(length);
        if line.len() > LONGEST_LINE {
            return Err(ErrorKind::InvalidData.into());
        }
    }
    Ok(line)
}

impl Drop for Wire {
    fn drop(&mut self) {
        self.writer.cut();
    }
}

impl Writer {
    /// Writes one line. A failure cuts the connection, which its reader then reports.
    pub(super) fn write(&self, line: impl Display) {
        match (&*self.0).write_all(format!("{line}\n").as_bytes()).map_err(|error| error.kind()) {
            // The reader notices a reset by itself, and shutting the socket down here could discard
            // the peer's unread goodbye message.
            Ok(()) | Err(ErrorKind::BrokenPipe | ErrorKind::ConnectionReset) => {}
            Err(_) => self.cut(),
        }
    }

    pub(super) fn cut(&self) {
        let _ = self.0.shutdown(Shutdown::Both);
    }

    pub(super) fn is(&self, other: &Writer) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_has_arrived_is_read_though_no_timeout_can_be_set() {
        let mut reader = BufReader::new(&b"move 5\nbye quit\n"[..]);
        let mut read = || read_line(&mut reader, |_, _| Err(ErrorKind::InvalidInput.into()));
        assert_eq!(read().unwrap(), b"move 5\n");
        assert_eq!(read().unwrap(), b"bye quit\n");
        assert_eq!(read().unwrap_err().kind(), ErrorKind::UnexpectedEof);
    }
}
