// What has been learnt is a decision tree, made of pairs. A node's note says what to look at next,
// and its children are its pairs with each part that may be found there.
#include "base/sketch.h"

#include <stdlib.h>
#include <string.h>

// Most answers are never asked for again, so with this many pairs it is cheaper to start afresh.
#define MOST_LEARNT 250000

// The low bits of a note.
enum {
    UNKNOWN,
    LOOK_AT,
    LOOK_FOR,
    ANSWER,
    KIND_BITS = 2,
    KIND_MASK = 3,
};

// Makes room in an array for the item at `index`, and fills what is new with zeros.
static void *widen(void *items, size_t size, size_t *room, size_t index)
{
    if (index < *room)
        return items;
    size_t wider = index * 2 + 16;
    char *grown = realloc(items, wider * size);
    if (!grown)
        return NULL;
    memset(grown + *room * size, 0, (wider - *room) * size);
    *room = wider;
    return grown;
}

uint32_t mw_sketch_define(MwSketch *sketch, MwPart part)
{
    size_t last = part.slot ? part.slot : part.actors;
    MwSlot *row = widen(sketch->row, sizeof *row, &sketch->slot_room, last);
    if (!row)
        return 0;
    sketch->row = row;
    MwPart *parts = widen(sketch->parts, sizeof *parts, &sketch->part_room, sketch->part_count + 1);
    if (!parts)
        return 0;
    sketch->parts = parts;
    parts[++sketch->part_count] = part;
    return sketch->part_count;
}

static uint32_t count_actors(const MwSketch *sketch)
{
    return sketch->parts[sketch->row[0].part].actors;
}

static void place(MwSketch *sketch, uint32_t part)
{
    uint32_t slot = sketch->parts[part].slot;
    sketch->row[slot].part = part;
    if (slot != 1)
        sketch->rest = 0;
}

void mw_sketch_set(MwSketch *sketch, uint32_t part)
{
    MwLesson *lesson = &sketch->lesson;
    place(sketch, part);
    if (lesson->node && !(lesson->changes = mw_pairs_add(&sketch->answers, part, lesson->changes)))
        lesson->node = 0;
}

// One number for some parts, or 0 if memory ran out. Rows that differ little share most pairs.
static uint32_t fold(MwPairs *pairs, const MwSlot *slots, uint32_t count)
{
    if (count <= 1)
        return count ? slots->part : 1;
    uint32_t left = fold(pairs, slots, count / 2);
    uint32_t right = fold(pairs, slots + count / 2, count - count / 2);
    return left && right ? mw_pairs_add(pairs, left, right) : 0;
}

static void unfold(const MwPairs *pairs, uint32_t folded, MwSlot *slots, uint32_t count)
{
    if (count == 1)
        slots->part = folded;
    if (count <= 1)
        return;
    unfold(pairs, pairs->all[folded].left, slots, count / 2);
    unfold(pairs, pairs->all[folded].right, slots + count / 2, count - count / 2);
}

bool mw_sketch_save(MwSketch *sketch, MwSketched *saved)
{
    if (!sketch->rest)
        sketch->rest = fold(&sketch->rows, sketch->row + 2, count_actors(sketch) - 1);
    *saved = (MwSketched){fold(&sketch->rows, sketch->row, 2), sketch->rest};
    return saved->first && saved->rest;
}

void mw_sketch_load(MwSketch *sketch, MwSketched saved)
{
    uint32_t actors = count_actors(sketch);
    unfold(&sketch->rows, saved.first, sketch->row, 2);
    if (saved.rest != sketch->rest || actors != count_actors(sketch))
        unfold(&sketch->rows, saved.rest, sketch->row + 2, count_actors(sketch) - 1);
    sketch->rest = saved.rest;
    sketch->lesson.node = 0;
}

void mw_sketch_print(const MwSketch *sketch, uint64_t print[2])
{
    uint64_t low = 0;
    uint64_t high = 0;
    for (uint32_t slot = 0, last = count_actors(sketch); slot <= last; slot++) {
        low += sketch->parts[sketch->row[slot].part].print[0];
        high += sketch->parts[sketch->row[slot].part].print[1];
    }
    print[0] = low;
    print[1] = high;
}

static bool has_tag(const MwPart *part, uint32_t tag)
{
    return (part->tags[0] == tag) | (part->tags[1] == tag) | (part->tags[2] == tag);
}

// Takes the lesson to a child of its node.
static void descend(MwSketch *sketch, uint32_t found)
{
    MwLesson *lesson = &sketch->lesson;
    if (lesson->node)
        lesson->node = mw_pairs_add(&sketch->answers, lesson->node, found);
}

static void follow_slot(MwSketch *sketch, uint32_t slot)
{
    sketch->row[slot].lesson = sketch->lesson.number;
    descend(sketch, sketch->row[slot].part);
}

static void follow_tag(MwSketch *sketch, uint32_t tag)
{
    sketch->tag_lessons[tag] = sketch->lesson.number;
    for (uint32_t slot = 1, last = count_actors(sketch); slot <= last; slot++) {
        if (has_tag(&sketch->parts[sketch->row[slot].part], tag))
            follow_slot(sketch, slot);
    }
    descend(sketch, 0);
}

static void begin_lesson(MwSketch *sketch, uint32_t question)
{
    uint64_t number = sketch->lesson.number + 1;
    if (sketch->answers.count >= MOST_LEARNT)
        mw_pairs_clear(&sketch->answers);
    sketch->lesson = (MwLesson){mw_pairs_add(&sketch->answers, 0, question), 0, number};
    follow_slot(sketch, 0);
}

bool mw_sketch_recall(MwSketch *sketch, uint32_t question, uint32_t *answer)
{
    begin_lesson(sketch, question);
    while (sketch->lesson.node) {
        const MwPair *all = sketch->answers.all;
        uint32_t note = all[sketch->lesson.node].note;
        uint32_t what = note >> KIND_BITS;
        switch (note & KIND_MASK) {
        case LOOK_AT:
            follow_slot(sketch, what);
            break;
        case LOOK_FOR:
            follow_tag(sketch, what);
            break;
        case ANSWER:
            for (uint32_t change = all[what].right; change; change = all[change].right)
                place(sketch, all[change].left);
            *answer = all[what].left;
            sketch->lesson.node = 0;
            return true;
        default:
            return false;
        }
    }
    return false;
}

static void write_note(MwSketch *sketch, uint32_t kind, uint32_t what)
{
    sketch->answers.all[sketch->lesson.node].note = what << KIND_BITS | kind;
}

void mw_sketch_look_at(MwSketch *sketch, uint32_t slot)
{
    if (!sketch->lesson.node || sketch->row[slot].lesson == sketch->lesson.number)
        return;
    write_note(sketch, LOOK_AT, slot);
    follow_slot(sketch, slot);
}

void mw_sketch_look_for(MwSketch *sketch, uint32_t tag)
{
    uint64_t *lessons = widen(sketch->tag_lessons, sizeof *lessons, &sketch->tag_room, tag);
    if (lessons)
        sketch->tag_lessons = lessons;
    else
        sketch->lesson.node = 0;
    if (!sketch->lesson.node || sketch->tag_lessons[tag] == sketch->lesson.number)
        return;
    write_note(sketch, LOOK_FOR, tag);
    follow_tag(sketch, tag);
}

void mw_sketch_learn(MwSketch *sketch, uint32_t answer)
{
    MwLesson *lesson = &sketch->lesson;
    uint32_t result = lesson->node ? mw_pairs_add(&sketch->answers, answer, lesson->changes) : 0;
    if (result)
        write_note(sketch, ANSWER, result);
    lesson->node = 0;
}

void mw_sketch_clear(MwSketch *sketch)
{
    free(sketch->parts);
    free(sketch->row);
    free(sketch->tag_lessons);
    mw_pairs_clear(&sketch->rows);
    mw_pairs_clear(&sketch->answers);
    *sketch = (MwSketch){0};
}
