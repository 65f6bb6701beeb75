// A sketch stands for a game's state with a row of numbered parts: in slot 0 the scene, and in each
// other slot an actor. It also learns what the game's rules would say. An answer is kept under the
// parts that were looked at to find it, and holds for every state that has the same parts there.
#ifndef MW_BASE_SKETCH_H
#define MW_BASE_SKETCH_H

#include "base/pairs.h"

#include <stdbool.h>

#define MW_SKETCH_TAGS 3
#define MW_SKETCH_MOST (UINT32_MAX >> 2) // of any number that a sketch is given

typedef struct MwPart {
    uint64_t print[2]; // its share of a position's hash
    uint32_t slot;
    uint32_t actors;               // how many a scene has; at least 1
    uint32_t tags[MW_SKETCH_TAGS]; // by which an actor can be looked for; 0 for none
} MwPart;

typedef struct MwSlot {
    uint32_t part;
    uint64_t lesson; // the last in which it was looked at
} MwSlot;

// A whole row.
typedef struct MwSketched {
    uint32_t first; // the scene and the first actor, who changes most often
    uint32_t rest;  // the other actors
} MwSketched;

// What is being learnt.
typedef struct MwLesson {
    uint32_t node;    // in `answers`; 0 if it is not to be kept
    uint32_t changes; // a list in `answers`
    uint64_t number;
} MwLesson;

// All zeros is an empty sketch.
typedef struct MwSketch {
    MwPart *parts; // numbered from 1
    uint32_t part_count;
    MwSlot *row;
    uint64_t *tag_lessons; // the last in which each was looked for
    size_t part_room, slot_room, tag_room;
    uint32_t rest; // as the row would be saved, or 0 if that is not known
    MwPairs rows;
    MwPairs answers;
    MwLesson lesson;
} MwSketch;

// The new part's number, or 0 if memory ran out.
uint32_t mw_sketch_define(MwSketch *sketch, MwPart part);

// Puts a part in its slot. In a lesson, this is part of the answer, and follows all looking.
void mw_sketch_set(MwSketch *sketch, uint32_t part);

// These four need a part in every slot of the scene.
bool mw_sketch_save(MwSketch *sketch, MwSketched *saved);
void mw_sketch_load(MwSketch *sketch, MwSketched saved);
void mw_sketch_print(const MwSketch *sketch, uint64_t print[2]);

// If the answer to a question is known for this row, stores it and sets the parts that it changes.
// If not, begins a lesson.
bool mw_sketch_recall(MwSketch *sketch, uint32_t question, uint32_t *answer);

// The lesson's answer depends on the part in a slot, or on which parts have a tag.
void mw_sketch_look_at(MwSketch *sketch, uint32_t slot);
void mw_sketch_look_for(MwSketch *sketch, uint32_t tag);

// Ends the lesson.
void mw_sketch_learn(MwSketch *sketch, uint32_t answer);

// Frees its memory, and leaves it empty.
void mw_sketch_clear(MwSketch *sketch);

#endif
