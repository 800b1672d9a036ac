//! What the web pages ask of the writer.
