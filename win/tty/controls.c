/* Cursor motion, colors and characters, through terminfo. */
#include "win/tty/controls.h"

#include <string.h>

#include <term.h>

/* A way to get somewhere: straight there, or by steps from here, the left margin, the top left corner or the bookmark.
 */
enum route { ROUTE_ADDRESS, ROUTE_FROM_HERE, ROUTE_FROM_MARGIN, ROUTE_FROM_HOME, ROUTE_FROM_BOOKMARK, ROUTE_COUNT };

/* DEC's pair keeps the pen too, which terminfo has no way to say. */
#define SAVE_CURSOR "\0337"
#define RESTORE_CURSOR "\0338"
/* Terminfo has no name for it, but it goes with ANSI's other erasures. */
#define ERASE_ABOVE "\033[1J"

static void add(struct controls *controls, const char *capability)
{
    if (capability) {
        terminal_add_control(&controls->out, capability);
    }
}

static int cost_of(struct controls *controls, const char *capability)
{
    add(controls, capability);
    int cost = (int)controls->out.length;
    text_truncate(&controls->out, 0);
    return cost > 0 ? cost : IMPOSSIBLE;
}

static bool is_spelled(const char *capability, const char *start)
{
    return capability && starts_with(capability, start);
}

static struct motion motion_of(struct controls *controls, const char *step, const char *leap)
{
    static const char ansi[] = "\033[%p1%d";
    int leap_cost = cost_of(controls, leap ? tiparm(leap, 2) : NULL);
    bool is_ansi = is_spelled(leap, ansi) && strlen(leap) == strlen(ansi) + 1;
    return (struct motion){step, leap, cost_of(controls, step), leap_cost, (char)(is_ansi ? leap[strlen(ansi)] : 0)};
}

/* Most terminals' reset also leaves the alternate set, at a price that is paid for every colored thing. */
static void find_plain(struct controls *controls)
{
    struct text *plain = &controls->plain;
    struct text leave = {0};
    terminal_add_control(plain, exit_attribute_mode);
    terminal_add_control(&leave, exit_alt_charset_mode);
    bool separable = leave.length > 0 && leave.length < plain->length;
    if (separable && starts_with(plain->bytes, leave.bytes)) {
        text_drop_front(plain, leave.length);
    } else if (separable && ends_with(plain->bytes, leave.bytes)) {
        text_truncate(plain, plain->length - leave.length);
    } else {
        controls->plain_may_end_alternate_set = true;
    }
    text_free(&leave);
}

int controls_colors(void)
{
    return set_a_foreground && set_a_background ? max_colors : 0;
}

void controls_start(struct controls *controls, enum line_drawing line_drawing, const struct paints *paints)
{
    *controls = (struct controls){.line_drawing = line_drawing, .paints = paints};
    controls->up = motion_of(controls, cursor_up, parm_up_cursor);
    controls->down = motion_of(controls, cursor_down, parm_down_cursor);
    controls->left = motion_of(controls, cursor_left, parm_left_cursor);
    controls->right = motion_of(controls, cursor_right, parm_right_cursor);
    controls->address_cost = cost_of(controls, tiparm(cursor_address, 1, 1));
    controls->home_cost = cost_of(controls, cursor_home);
    controls->return_cost = cost_of(controls, carriage_return);
    controls->erase_cost = cost_of(controls, clr_eol);
    controls->blanking_cost = cost_of(controls, erase_chars ? tiparm(erase_chars, 2) : NULL);
    controls->ansi_address = strcmp(cursor_address, "\033[%i%p1%d;%p2%dH") == 0;
    /* Some terminals keep the shell's cursor in the same place. */
    controls->keeps_bookmark = is_spelled(save_cursor, SAVE_CURSOR) && is_spelled(restore_cursor, RESTORE_CURSOR) &&
                               !(enter_ca_mode && strstr(enter_ca_mode, SAVE_CURSOR));
    controls->erases_above = is_spelled(clr_eos, "\033[J") && is_spelled(clr_bol, "\033[1K");
    controls->corner_scrolls = auto_right_margin && !eat_newline_glitch;
    find_plain(controls);
}

void controls_free(struct controls *controls)
{
    text_free(&controls->out);
    text_free(&controls->plain);
    for (int number = 0; number < KEPT_COLORS; number++) {
        text_free(&controls->colors[number].bytes);
        text_free(&controls->backgrounds[number].bytes);
    }
}

void controls_enter(struct controls *controls)
{
    add(controls, enter_ca_mode);
}

void controls_clear(struct controls *controls)
{
    add(controls, exit_attribute_mode);
    add(controls, clear_screen);
    if (controls->line_drawing == LINES_IN_ALTERNATE_SET) {
        add(controls, ena_acs);
        add(controls, exit_alt_charset_mode);
    }
    controls->cursor = pos_at(0, 0);
    controls->cursor_known = true;
    controls->pen = 0;
    controls->in_alternate_set = controls->bookmarked = false;
}

static void use_alternate_set(struct controls *controls, bool wanted)
{
    if (controls->in_alternate_set != wanted) {
        add(controls, wanted ? enter_alt_charset_mode : exit_alt_charset_mode);
        controls->in_alternate_set = wanted;
    }
}

/* Expanding a color's string takes longer than all else in drawing a cell, so each is kept. */
static void add_color(struct controls *controls, const char *capability, struct color_string *kept, int number)
{
    struct color_string *string = &kept[number % KEPT_COLORS];
    if (string->bytes.length == 0 || string->number != number) {
        string->number = number;
        text_truncate(&string->bytes, 0);
        terminal_add_control(&string->bytes, tiparm(capability, number));
    }
    text_add_bytes(&controls->out, string->bytes.bytes, string->bytes.length);
}

static bool is_ansi_rendition(const char *bytes)
{
    return starts_with(bytes, "\033[") && bytes[2 + strspn(bytes + 2, "0123456789;")] == 'm';
}

/* Makes one sequence of those from `start` on, where they are ANSI's, which may hold any number of settings. */
static void join_renditions(struct text *out, size_t start)
{
    while (start < out->length && is_ansi_rendition(out->bytes + start)) {
        char *end = strchr(out->bytes + start, 'm');
        if (!is_ansi_rendition(end + 1)) {
            return;
        }
        const char *joint = end[-1] == '[' ? "0;" : ";";
        size_t saved = strlen("m\033[") - strlen(joint);
        memmove(end, end + saved, out->length - (size_t)(end - out->bytes) - saved);
        for (size_t i = 0; joint[i]; i++) {
            end[i] = joint[i];
        }
        text_truncate(out, out->length - saved);
    }
}

static void use_pen(struct controls *controls, cell pen)
{
    struct rendition from = paints_render(controls->paints, cell_ink(controls->pen));
    struct rendition to = paints_render(controls->paints, cell_ink(pen));
    size_t start = controls->out.length;
    controls->pen = pen;
    if (from.style & ~to.style || (from.color >= 0 && to.color < 0) || (from.background >= 0 && to.background < 0)) {
        use_alternate_set(controls, controls->in_alternate_set && !controls->plain_may_end_alternate_set);
        text_add_bytes(&controls->out, controls->plain.bytes, controls->plain.length);
        from = (struct rendition){OWN_COLOR, OWN_COLOR, 0};
    }
    unsigned gained = controls->plain.length > 0 ? to.style & ~from.style : 0;
    add(controls, gained & STYLE_BOLD ? enter_bold_mode : NULL);
    add(controls, gained & STYLE_INVERSE ? enter_reverse_mode : NULL);
    add(controls, gained & STYLE_UNDERLINE ? enter_underline_mode : NULL);
    if (to.color != from.color) {
        add_color(controls, set_a_foreground, controls->colors, to.color);
    }
    if (to.background != from.background) {
        add_color(controls, set_a_background, controls->backgrounds, to.background);
    }
    join_renditions(&controls->out, start);
}

static int extra_digits(int number)
{
    return (number >= 10) + (number >= 100);
}

static int motion_cost(const struct motion *motion, int steps)
{
    return min(steps * motion->step_cost, motion->leap_cost + extra_digits(steps));
}

/* ANSI's form, which nearly every terminal has, is much quicker to write than to have terminfo expand. */
static void add_leap(struct controls *controls, const struct motion *motion, int steps)
{
    if (!motion->ansi_leap) {
        add(controls, tiparm(motion->leap, steps));
        return;
    }
    text_add(&controls->out, "\033[");
    text_add_number(&controls->out, steps);
    text_add_char(&controls->out, motion->ansi_leap);
}

static void add_address(struct controls *controls, struct pos to)
{
    if (!controls->ansi_address) {
        add(controls, tiparm(cursor_address, to.y, to.x));
        return;
    }
    text_add(&controls->out, "\033[");
    text_add_number(&controls->out, to.y + 1);
    text_add_char(&controls->out, ';');
    text_add_number(&controls->out, to.x + 1);
    text_add_char(&controls->out, 'H');
}

static void add_motion(struct controls *controls, const struct motion *motion, int steps)
{
    if (motion_cost(motion, steps) < steps * motion->step_cost) {
        add_leap(controls, motion, steps);
        return;
    }
    for (int i = 0; i < steps; i++) {
        add(controls, motion->step);
    }
}

static struct pos route_start(const struct controls *controls, enum route route)
{
    if (route == ROUTE_FROM_BOOKMARK) {
        return controls->bookmark;
    }
    return pos_at(route == ROUTE_FROM_HERE ? controls->cursor.x : 0, route == ROUTE_FROM_HOME ? 0 : controls->cursor.y);
}

static int route_cost(const struct controls *controls, enum route route, struct pos to)
{
    if (route == ROUTE_ADDRESS) {
        return controls->address_cost + extra_digits(to.x + 1) + extra_digits(to.y + 1);
    }
    if (route == ROUTE_FROM_BOOKMARK ? !controls->bookmarked : !controls->cursor_known) {
        return IMPOSSIBLE;
    }
    const int start_costs[ROUTE_COUNT] = {[ROUTE_FROM_MARGIN] = controls->return_cost,
                                          [ROUTE_FROM_HOME] = controls->home_cost,
                                          [ROUTE_FROM_BOOKMARK] = strlen(RESTORE_CURSOR)};
    struct pos from = route_start(controls, route);
    return start_costs[route] + motion_cost(to.y < from.y ? &controls->up : &controls->down, abs(to.y - from.y)) +
           motion_cost(to.x < from.x ? &controls->left : &controls->right, abs(to.x - from.x));
}

static enum route best_route(const struct controls *controls, struct pos to, int *least_cost)
{
    enum route best = ROUTE_ADDRESS;
    *least_cost = IMPOSSIBLE;
    for (enum route route = ROUTE_ADDRESS; route < ROUTE_COUNT; route++) {
        int cost = route_cost(controls, route, to);
        if (cost < *least_cost) {
            *least_cost = cost;
            best = route;
        }
    }
    return best;
}

int controls_move_cost(const struct controls *controls, struct pos to)
{
    int cost = 0;
    best_route(controls, to, &cost);
    return cost;
}

/* Terminals disagree on whether the alternate set is part of what is kept. */
static void return_to_bookmark(struct controls *controls)
{
    use_alternate_set(controls, false);
    text_add(&controls->out, RESTORE_CURSOR);
    controls->pen = 0;
}

void controls_move(struct controls *controls, struct pos to)
{
    if (controls->cursor_known && same_pos(controls->cursor, to)) {
        return;
    }
    if (!move_standout_mode) {
        use_pen(controls, 0);
    }
    int cost = 0;
    enum route route = best_route(controls, to, &cost);
    if (route == ROUTE_ADDRESS) {
        add_address(controls, to);
    } else {
        struct pos from = route_start(controls, route);
        if (route == ROUTE_FROM_BOOKMARK) {
            return_to_bookmark(controls);
        }
        add(controls, route == ROUTE_FROM_MARGIN ? carriage_return : NULL);
        add(controls, route == ROUTE_FROM_HOME ? cursor_home : NULL);
        add_motion(controls, to.y < from.y ? &controls->up : &controls->down, abs(to.y - from.y));
        add_motion(controls, to.x < from.x ? &controls->left : &controls->right, abs(to.x - from.x));
    }
    controls->cursor = to;
    controls->cursor_known = true;
}

void controls_bookmark(struct controls *controls, struct pos at)
{
    if (!controls->keeps_bookmark || (controls->bookmarked && same_pos(controls->bookmark, at))) {
        return;
    }
    controls_move(controls, at);
    use_pen(controls, 0);
    use_alternate_set(controls, false);
    text_add(&controls->out, SAVE_CURSOR);
    controls->bookmark = at;
    controls->bookmarked = true;
}

static bool pen_serves(const struct controls *controls, cell shown)
{
    return cell_of(shown - cell_pen(shown), controls->pen) == shown;
}

/* The byte that draws it in the terminal's alternate set, or 0. */
static char alternate_byte(const struct line_character *line)
{
    for (const char *pair = acs_chars; enter_alt_charset_mode && pair && pair[0] && pair[1]; pair += 2) {
        if (pair[0] == line->alternate) {
            return pair[1];
        }
    }
    return 0;
}

static void add_beyond_ascii(struct controls *controls, uint32_t character)
{
    const struct line_character *line =
        controls->line_drawing == LINES_IN_ALTERNATE_SET ? charset_find_line(character) : NULL;
    bool alternate = line && alternate_byte(line);
    use_alternate_set(controls, alternate);
    if (alternate) {
        text_add_char(&controls->out, alternate_byte(line));
    } else if (line) {
        text_add_char(&controls->out, line->plain);
    } else {
        text_add_utf8(&controls->out, character);
    }
}

void controls_write(struct controls *controls, cell shown)
{
    if (!pen_serves(controls, shown)) {
        use_pen(controls, cell_pen(shown));
    }
    uint32_t character = cell_character(shown);
    if (character < 0x80) {
        use_alternate_set(controls, controls->in_alternate_set && character == ' ');
        text_add_char(&controls->out, (char)character);
    } else {
        add_beyond_ascii(controls, character);
    }
    if (cell_mark(shown)) {
        text_add_utf8(&controls->out, cell_mark(shown));
    }
    controls->cursor.x += cell_is_wide(shown) ? 2 : 1;
}

void controls_write_run(struct controls *controls, const cell *cells, int count)
{
    char *bytes = text_extend(&controls->out, (size_t)count);
    for (int i = 0; i < count; i++) {
        bytes[i] = (char)cell_character(cells[i]);
    }
    controls->cursor = pos_at(controls->cursor.x + count, controls->cursor.y);
}

/* Some terminals erase with the pen's background. */
static void erase_with(struct controls *controls, const char *capability, int count)
{
    if (pen_marks_spaces(controls->pen)) {
        use_pen(controls, 0);
    }
    add(controls, count > 0 ? tiparm(capability, count) : capability);
}

void controls_erase_above(struct controls *controls)
{
    erase_with(controls, ERASE_ABOVE, 0);
}

void controls_erase_rest_of_row(struct controls *controls)
{
    erase_with(controls, clr_eol, 0);
}

void controls_blank(struct controls *controls, int count)
{
    erase_with(controls, erase_chars, count);
}
