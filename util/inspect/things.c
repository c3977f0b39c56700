/* Items and monsters, as JSON and as lines of a table. */
#include "sense/item_names.h"
#include "util/common/json.h"
#include "util/inspect/inspect.h"

#include <stdio.h>

enum { INDENT = 2 };

void json_item(struct text *out, struct game *g, const struct item *item)
{
    static const char *const blessings[] = {"cursed", "uncursed", "blessed"};
    json_begin_object(out, NULL);
    json_string(out, "name", item->species ? item_name(g, item, NAME_TRUE | NAME_ONE) : object_of(item)->name);
    json_number(out, "x", item_pos(g, item).x);
    json_number(out, "y", item_pos(g, item).y);
    json_number(out, "count", item->count);
    json_number(out, "enchantment", item->enchantment);
    json_string(out, "buc", blessings[item->blessing + 1]);
    json_bool(out, "erodeproof", item->erodeproof);
    json_bool(out, "greased", item->greased);
    json_string(out, "artifact", item->artifact ? artifact_defs[item->artifact].name : NULL);
    if (item->name) {
        json_string(out, "named", item->name);
    }
    if (item->brand || item->living) {
        json_string(out, "property", item->brand ? brand_defs[item->brand].name : NULL);
        json_bool(out, "lesser", item->lesser_brand);
        json_bool(out, "living", item->living);
    }
    json_items(out, g, "contents", &item->contents);
    json_end_object(out);
}

void json_items(struct text *out, struct game *g, const char *key, const struct item_list *items)
{
    json_begin_array(out, key);
    EACH (item, item, items) {
        json_item(out, g, item);
    }
    json_end_array(out);
}

void json_monster(struct text *out, struct game *g, const struct creature *monster)
{
    json_begin_object(out, NULL);
    json_string(out, "species", form_of(monster)->name);
    json_string(out, "name", monster->name);
    json_number(out, "x", monster->at.x);
    json_number(out, "y", monster->at.y);
    json_number(out, "level", monster->level);
    json_number(out, "hp", monster->hp.now);
    json_bool(out, "peaceful", monster->peaceful);
    json_bool(out, "asleep", monster->dozing);
    json_items(out, g, "inventory", &monster->pack);
    json_end_object(out);
}

void print_item(struct game *g, const struct item *item, int indent)
{
    printf("%s\n", item_name(g, item, NAME_TRUE | NAME_FULL | NAME_USE));
    EACH (item, inner, &item->contents) {
        printf("%*s", indent + INDENT, "");
        print_item(g, inner, indent + INDENT);
    }
}

void print_monster(struct game *g, const struct creature *monster, int indent)
{
    printf("%s%s%s, level %d, %d hp%s%s\n", form_of(monster)->name, monster->name ? " called " : "",
           monster->name ? monster->name : "", monster->level, monster->hp.now, monster->peaceful ? ", peaceful" : "",
           monster->dozing ? ", asleep" : "");
    EACH (item, item, &monster->pack) {
        printf("%*s", indent + INDENT, "");
        print_item(g, item, indent + INDENT);
    }
}
