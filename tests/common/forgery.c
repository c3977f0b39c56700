/* Taking files apart and putting them together again. */
#include "tests/common/forgery.h"

#include "base/packed.h"
#include "store/bones.h"
#include "store/checkpoint.h"

#include <string.h>
#include <zlib.h>

enum { LARGEST_PLAIN = 1 << 20 };

static bool alter_section(struct text *section, const struct forger *forger)
{
    struct text plain = {0};
    uLongf length = LARGEST_PLAIN;
    bool whole = uncompress((Bytef *)text_extend(&plain, LARGEST_PLAIN), &length, (const Bytef *)text_string(section),
                            section->length) == Z_OK;
    if (whole) {
        text_truncate(&plain, length);
        forger->alter(forger->context, &plain);
        length = compressBound(plain.length);
        text_truncate(section, 0);
        compress2((Bytef *)text_extend(section, length), &length, (const Bytef *)plain.bytes, plain.length, 1);
        text_truncate(section, length);
    }
    text_free(&plain);
    return whole;
}

bool forge_save(const struct text *file, const struct forger *forger, struct text *out)
{
    struct envelope envelope = {0};
    struct text error = {0};
    bool forged = envelope_open(file, &envelope, &error) && envelope.levels.count > 0;
    if (forged) {
        struct stored_level *level = envelope.levels.at[forger->choice / 2 % (unsigned)envelope.levels.count];
        forged = alter_section(forger->choice % 2 ? &level->section : &envelope.game, forger);
    }
    if (forged) {
        envelope_seal(&envelope, out);
    }
    saved_release(envelope_layout(), &envelope);
    text_free(&error);
    return forged;
}

bool forge_bones(const struct text *file, const struct forger *forger, struct text *out)
{
    enum { LEVEL_ODDS = 8 };
    size_t head = strcspn(text_string(file), "\n") + 1;
    if (head > file->length) {
        return false;
    }
    struct text section = {0};
    struct text error = {0};
    struct bones bones = {0};
    text_add_bytes(&section, file->bytes + head, file->length - head);
    bool forged = false;
    if (forger->choice % LEVEL_ODDS == 0) {
        forged = alter_section(&section, forger);
    } else if (unpack(&section, bones_layout(), &bones, &error) && alter_section(&bones.level, forger)) {
        text_truncate(&section, 0);
        pack(&section, bones_layout(), &bones);
        forged = true;
    }
    if (forged) {
        text_add_bytes(out, file->bytes, head);
        text_add_bytes(out, section.bytes, section.length);
    }
    saved_release(bones_layout(), &bones);
    text_free(&section);
    text_free(&error);
    return forged;
}
