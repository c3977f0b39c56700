/* Sections, as zlib streams. */
#include "base/packed.h"

#include "base/tagged.h"

#include <stdlib.h>
#define ZLIB_CONST
#include <zlib.h>

/* A small window and hash table: they cost little in size, and spare each player 200 kB of memory. */
enum { WINDOW_BITS = 12, MEMORY_LEVEL = 5, EFFORT = 6 };
enum { CHUNK = 8192, LARGEST_SECTION = 8 << 20 };

static void compress_part(z_stream *stream, const char *bytes, size_t length, int flush, struct text *out)
{
    stream->next_in = (const Bytef *)bytes;
    stream->avail_in = (uInt)length;
    do {
        Bytef chunk[CHUNK];
        stream->next_out = chunk;
        stream->avail_out = CHUNK;
        deflate(stream, flush);
        text_add_bytes(out, chunk, CHUNK - stream->avail_out);
    } while (stream->avail_out == 0);
}

void pack(struct text *out, const struct layout *layout, const void *record)
{
    struct text plain = {0};
    size_t names = tagged_write(&plain, layout, record);
    z_stream stream = {0};
    if (deflateInit2(&stream, EFFORT, Z_DEFLATED, WINDOW_BITS, MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK) {
        abort(); /* out of memory, as in allocate() */
    }
    /* Words and numbers are made of different bytes, so each does better with a code of its own. */
    compress_part(&stream, plain.bytes, names, Z_BLOCK, out);
    compress_part(&stream, plain.bytes + names, plain.length - names, Z_FINISH, out);
    deflateEnd(&stream);
    text_free(&plain);
    text_fit(out);
}

static bool expand(const struct text *in, struct text *plain)
{
    z_stream stream = {.next_in = (const Bytef *)in->bytes, .avail_in = (uInt)in->length};
    int result = inflateInit2(&stream, 0);
    while (result == Z_OK && plain->length < LARGEST_SECTION) {
        Bytef chunk[CHUNK];
        stream.next_out = chunk;
        stream.avail_out = CHUNK;
        result = inflate(&stream, Z_NO_FLUSH);
        text_add_bytes(plain, chunk, CHUNK - stream.avail_out);
    }
    inflateEnd(&stream);
    return result == Z_STREAM_END && stream.avail_in == 0;
}

bool unpack(const struct text *in, const struct layout *layout, void *record, struct text *error)
{
    struct text plain = {0};
    bool whole = expand(in, &plain);
    if (!whole) {
        text_add(error, plain.length < LARGEST_SECTION ? "a compressed section is damaged" : "a section is too large");
    }
    whole = whole && tagged_read(&plain, layout, record, error);
    text_free(&plain);
    return whole;
}

uint32_t checksum(const void *bytes, size_t length)
{
    return (uint32_t)crc32_z(0, bytes, length);
}
