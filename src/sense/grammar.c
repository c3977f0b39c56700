/* Filling in the braces of a story. */
#include "base/english.h"
#include "sense/creature_names.h"
#include "sense/item_names.h"
#include "sense/narrate.h"
#include "sense/sight.h"

#include <ctype.h>
#include <string.h>

enum pronoun { PRONOUN_HE, PRONOUN_HIM, PRONOUN_HIS, PRONOUN_HIMSELF, PRONOUN_COUNT };
enum subject { SUBJECT_UNKNOWN, SUBJECT_SINGULAR, SUBJECT_PLURAL };

struct sentence {
    const struct game *g;
    const struct story *story;
    struct text *out;
    enum subject subject;         /* "you" counts as plural */
    const struct creature *owner; /* of the last possessive, and so of any part of the body that follows */
};

static void offer_subject(struct sentence *sentence, bool plural)
{
    if (sentence->subject == SUBJECT_UNKNOWN) {
        sentence->subject = plural ? SUBJECT_PLURAL : SUBJECT_SINGULAR;
    }
}

static const char *pronoun_for(const struct game *g, const struct creature *creature, enum pronoun pronoun)
{
    static const char *const second_person[PRONOUN_COUNT] = {"you", "you", "your", "yourself"};
    static const char *const third_person[GENDER_COUNT][PRONOUN_COUNT] = {
        [GENDER_NONE] = {"it", "it", "its", "itself"},
        [GENDER_MALE] = {"he", "him", "his", "himself"},
        [GENDER_FEMALE] = {"she", "her", "her", "herself"},
    };
    return is_hero(g, creature) ? second_person[pronoun] : third_person[apparent_gender(g, creature)][pronoun];
}

static void add_pronoun(struct sentence *sentence, int pronoun)
{
    sentence->owner = pronoun == PRONOUN_HIS ? sentence->story->who : sentence->owner;
    if (pronoun == PRONOUN_HE) {
        offer_subject(sentence, is_hero(sentence->g, sentence->story->who));
    }
    text_add(sentence->out, pronoun_for(sentence->g, sentence->story->who, (enum pronoun)pronoun));
}

static void add_creature(struct sentence *sentence, const struct creature *creature, enum article article)
{
    offer_subject(sentence, is_hero(sentence->g, creature));
    add_creature_name(sentence->g, creature, article, sentence->out);
}

static void add_who(struct sentence *sentence, int article)
{
    add_creature(sentence, sentence->story->who, (enum article)article);
}

static void add_whom(struct sentence *sentence, int article)
{
    if (sentence->story->whom == sentence->story->who && sentence->subject != SUBJECT_UNKNOWN) {
        add_pronoun(sentence, PRONOUN_HIMSELF);
    } else {
        add_creature(sentence, sentence->story->whom, (enum article)article);
    }
}

static void add_owner(struct sentence *sentence, const struct creature *owner)
{
    sentence->owner = owner;
    if (is_hero(sentence->g, owner) || !hero_perceives(sentence->g, owner)) {
        text_add(sentence->out, pronoun_for(sentence->g, owner, PRONOUN_HIS));
        return;
    }
    add_creature_name(sentence->g, owner, ARTICLE_THE, sentence->out);
    make_possessive(sentence->out);
}

static void add_whose(struct sentence *sentence, int of_whom)
{
    add_owner(sentence, of_whom ? sentence->story->whom : sentence->story->who);
}

enum { ITEM_OWNED, ITEM_THE, ITEM_HIS, ITEM_FULL, ITEM_IT, ITEM_THEM };

static void add_item(struct sentence *sentence, int form)
{
    const struct item *item = sentence->story->item;
    const struct creature *carrier = item_carrier(sentence->g, item);
    bool plural = item_is_plural(sentence->g, item);
    if (form == ITEM_FULL) {
        offer_subject(sentence, item->count > 1);
        add_item_name(sentence->g, item, NAME_FULL, sentence->out);
        return;
    }
    offer_subject(sentence, plural);
    if (form == ITEM_IT || form == ITEM_THEM) {
        const char *plural_pronoun = form == ITEM_IT ? "they" : "them";
        text_add(sentence->out, plural ? plural_pronoun : "it");
        return;
    }
    if (item_has_proper_name(sentence->g, item)) {
        add_item_name(sentence->g, item, NAME_BARE, sentence->out);
        return;
    }
    if (form == ITEM_HIS) {
        add_pronoun(sentence, PRONOUN_HIS);
    } else if (form == ITEM_OWNED && carrier) {
        add_owner(sentence, carrier);
    } else {
        text_add(sentence->out, "the");
    }
    text_add_char(sentence->out, ' ');
    add_item_name(sentence->g, item, NAME_BARE, sentence->out);
}

static void add_text(struct sentence *sentence, int with_article)
{
    (with_article ? add_with_article : text_add)(sentence->out, sentence->story->text);
}

static void add_number(struct sentence *sentence, int as_ending)
{
    if (as_ending) {
        text_add(sentence->out, plural_s(sentence->story->number));
    } else {
        text_add_number(sentence->out, sentence->story->number);
    }
}

enum { HAND, FINGER, LEG, FOOT, HEAD, THROAT, BODY_PARTS, PLURAL = BODY_PARTS };

static const struct anatomy_def *anatomy_of(const struct creature *creature)
{
    for (int anatomy = ANATOMY_NONE + 1; anatomy < ANATOMY_COUNT - 1; anatomy++) {
        const struct anatomy_def *def = &anatomy_defs[anatomy];
        if (def->having ? creature_is(creature, def->having)
                        : !!strchr(def->classes, form_of(creature)->symbol.symbol)) {
            return def;
        }
    }
    return &anatomy_defs[ANATOMY_COUNT - 1];
}

static void add_body_part(struct sentence *sentence, int part)
{
    const struct creature *owner = sentence->owner ? sentence->owner : sentence->g->you;
    const struct anatomy_def *def = anatomy_of(owner);
    const char *const names[BODY_PARTS] = {def->hand, def->finger, def->leg, def->foot, def->head, def->throat};
    (part >= PLURAL ? add_plural : text_add)(sentence->out, names[part % BODY_PARTS]);
}

static const struct placeholder {
    const char *name;
    void (*add)(struct sentence *sentence, int variant);
    int variant;
} placeholders[] = {
    {"who", add_who, ARTICLE_THE},
    {"whom", add_whom, ARTICLE_THE},
    {"a who", add_who, ARTICLE_A},
    {"a whom", add_whom, ARTICLE_A},
    {"your whom", add_whom, ARTICLE_YOUR},
    {"who's", add_whose, false},
    {"whom's", add_whose, true},
    {"he", add_pronoun, PRONOUN_HE},
    {"him", add_pronoun, PRONOUN_HIM},
    {"his", add_pronoun, PRONOUN_HIS},
    {"himself", add_pronoun, PRONOUN_HIMSELF},
    {"item", add_item, ITEM_OWNED},
    {"the item", add_item, ITEM_THE},
    {"his item", add_item, ITEM_HIS},
    {"an item", add_item, ITEM_FULL},
    {"it", add_item, ITEM_IT},
    {"them", add_item, ITEM_THEM},
    {"text", add_text, false},
    {"a text", add_text, true},
    {"number", add_number, false},
    {"s", add_number, true},
    {"hand", add_body_part, HAND},
    {"hands", add_body_part, PLURAL + HAND},
    {"finger", add_body_part, FINGER},
    {"fingers", add_body_part, PLURAL + FINGER},
    {"leg", add_body_part, LEG},
    {"legs", add_body_part, PLURAL + LEG},
    {"foot", add_body_part, FOOT},
    {"feet", add_body_part, PLURAL + FOOT},
    {"head", add_body_part, HEAD},
    {"throat", add_body_part, THROAT},
};

static void fill_in(struct sentence *sentence, const char *word)
{
    for (int i = 0; i < COUNT_OF(placeholders); i++) {
        if (strcmp(word, placeholders[i].name) == 0) {
            placeholders[i].add(sentence, placeholders[i].variant);
            return;
        }
    }
    const char *verb = strcmp(word, "verb") == 0 ? sentence->story->verb : word;
    if (strcmp(verb, "looks") == 0 && creature_has(sentence->g, sentence->g->you, PROP_BLINDNESS)) {
        verb = "seems";
    }
    (sentence->subject == SUBJECT_PLURAL ? add_plain_verb : text_add)(sentence->out, verb);
}

void add_story(const struct game *g, const struct story *story, struct text *out)
{
    struct sentence sentence = {.g = g, .story = story, .out = out};
    struct text word = {0};
    for (const char *at = story->format; *at; at++) {
        size_t length = *at == '{' ? strcspn(at, "}") : 0;
        if (length < 2 || !at[length]) {
            text_add_char(out, *at);
            sentence.subject = strchr(".!?;", *at) ? SUBJECT_UNKNOWN : sentence.subject;
            continue;
        }
        text_truncate(&word, 0);
        text_add_char(&word, (char)tolower((unsigned char)at[1]));
        text_add_bytes(&word, at + 2, length - 2);
        size_t start = out->length;
        fill_in(&sentence, text_string(&word));
        if (isupper((unsigned char)at[1])) {
            text_capitalize(out, start);
        }
        at += length;
    }
    text_free(&word);
}
