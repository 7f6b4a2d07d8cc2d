#include "core/project/schema.h"

#include "core/project/sqlite.h"
#include "core/project/word_index.h"

#include <array>

namespace epilogue {
namespace {

constexpr const char* format1 = R"(
CREATE TABLE datasets (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    uuid     TEXT NOT NULL UNIQUE,
    name     TEXT NOT NULL UNIQUE,
    source   TEXT NOT NULL,
    created  TEXT NOT NULL DEFAULT (strftime('%FT%TZ')),
    items    INTEGER NOT NULL,
    labelled INTEGER NOT NULL,
    endings  INTEGER NOT NULL -- the most that any item has
) STRICT;

CREATE TABLE items (
    key      INTEGER PRIMARY KEY,
    dataset  INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    position INTEGER NOT NULL, -- positions, answers, choices and folds count from 0
    id       TEXT NOT NULL,
    title    TEXT NOT NULL,
    plot     TEXT NOT NULL,    -- JSON array of sentences
    endings  TEXT NOT NULL,    -- JSON array
    answer   INTEGER,
    UNIQUE (dataset, position),
    UNIQUE (dataset, id)
) STRICT;

CREATE VIRTUAL TABLE item_words USING fts5 (
    label, plot, endings, content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2'
);

CREATE TABLE slices (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    dataset INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    name    TEXT NOT NULL,
    items   INTEGER NOT NULL,
    UNIQUE (dataset, name)
) STRICT;

CREATE TABLE slice_items (
    slice    INTEGER NOT NULL REFERENCES slices ON DELETE CASCADE,
    position INTEGER NOT NULL,
    PRIMARY KEY (slice, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE runs (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    uuid    TEXT NOT NULL UNIQUE,
    name    TEXT NOT NULL,
    model   TEXT NOT NULL,
    options TEXT NOT NULL, -- JSON object
    seed    INTEGER NOT NULL,
    device  TEXT NOT NULL,
    engine  TEXT NOT NULL,
    train   INTEGER NOT NULL REFERENCES datasets,
    test    INTEGER REFERENCES datasets,
    corpus  INTEGER REFERENCES datasets,
    status  TEXT NOT NULL,
    message TEXT NOT NULL DEFAULT '',
    notes   TEXT NOT NULL, -- JSON array of warnings
    owner   TEXT NOT NULL, -- the process that queued it
    created TEXT NOT NULL DEFAULT (strftime('%FT%TZ'))
) STRICT;

CREATE TABLE folds (
    run        INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    fold       INTEGER NOT NULL,
    best_epoch INTEGER NOT NULL,
    credit     REAL NOT NULL,
    items      INTEGER NOT NULL,
    chance     REAL NOT NULL,
    PRIMARY KEY (run, fold)
) STRICT;

CREATE TABLE metrics (
    key   INTEGER PRIMARY KEY AUTOINCREMENT,
    run   INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    fold  INTEGER NOT NULL,
    name  TEXT NOT NULL,
    epoch REAL NOT NULL,
    value REAL -- NULL is NaN
) STRICT;
CREATE INDEX metrics_by_run ON metrics (run);

CREATE TABLE artifacts (
    run   INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    fold  INTEGER NOT NULL, -- -1 for what all folds share
    name  TEXT NOT NULL,
    chunk INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (run, fold, name, chunk)
) STRICT;

CREATE TABLE predictions (
    run      INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    dataset  INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    position INTEGER NOT NULL,
    fold     INTEGER NOT NULL,
    scores   TEXT NOT NULL, -- JSON array; null is NaN
    ensemble TEXT NOT NULL, -- the mean of all folds' scores, or []
    choice   INTEGER NOT NULL,
    credit   REAL,          -- NULL without an answer
    margin   REAL,          -- the right ending's lead over its strongest rival
    PRIMARY KEY (run, dataset, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE evaluations (
    run     INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    dataset INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    method  TEXT NOT NULL,
    credit  REAL NOT NULL,
    items   INTEGER NOT NULL,
    chance  REAL NOT NULL,
    PRIMARY KEY (run, dataset, method)
) STRICT;

-- Outlives its runs: deleting a run does not undo having looked at a test set.
CREATE TABLE scorings (
    dataset  INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    run_uuid TEXT NOT NULL,
    run_name TEXT NOT NULL,
    created  TEXT NOT NULL DEFAULT (strftime('%FT%TZ'))
) STRICT;

CREATE TABLE analyses (
    run     INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    dataset INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    slice   INTEGER REFERENCES slices ON DELETE CASCADE,
    name    TEXT NOT NULL,
    result  TEXT NOT NULL -- JSON object
) STRICT;
)";

constexpr const char* format2 = R"(
ALTER TABLE runs ADD COLUMN leaves_out_seen INTEGER NOT NULL DEFAULT 0;
ALTER TABLE evaluations ADD COLUMN seen INTEGER NOT NULL DEFAULT 0; -- items that occur in the training data

CREATE TABLE rules (
    id           INTEGER PRIMARY KEY,
    name         TEXT NOT NULL UNIQUE,
    kind         TEXT NOT NULL,
    definition   TEXT NOT NULL,
    prefers_more INTEGER NOT NULL
) STRICT;

CREATE TABLE word_lists (
    name  TEXT PRIMARY KEY,
    words TEXT -- NULL for the default
) STRICT;

CREATE TABLE analysers (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    name        TEXT NOT NULL UNIQUE,
    description TEXT NOT NULL,
    model       TEXT NOT NULL -- JSON object
) STRICT;

CREATE TABLE dataset_analyses (
    dataset INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    name    TEXT NOT NULL,
    result  TEXT NOT NULL, -- JSON object
    PRIMARY KEY (dataset, name)
) STRICT;
)";

constexpr const char* format3 = R"(
CREATE TABLE studies (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    uuid     TEXT NOT NULL UNIQUE,
    name     TEXT NOT NULL UNIQUE,
    dataset  INTEGER NOT NULL REFERENCES datasets,
    design   TEXT NOT NULL, -- JSON object
    sample   TEXT NOT NULL, -- JSON array of positions, ascending
    revision INTEGER NOT NULL DEFAULT 0,
    created  TEXT NOT NULL DEFAULT (strftime('%FT%TZ'))
) STRICT;

CREATE TABLE participants (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    study     INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE,
    name      TEXT NOT NULL,
    token     TEXT NOT NULL UNIQUE,
    consented INTEGER NOT NULL DEFAULT 0,
    exclusion TEXT, -- the reason
    UNIQUE (study, name)
) STRICT;

CREATE TABLE trials (
    participant  INTEGER NOT NULL REFERENCES participants ON DELETE CASCADE,
    number       INTEGER NOT NULL,
    position     INTEGER,       -- NULL for an attention check
    with_plot    INTEGER NOT NULL,
    sides        TEXT NOT NULL, -- JSON array: the ending that stands at each side
    side         INTEGER,       -- the one chosen; NULL until then
    confidence   INTEGER,
    tags         TEXT,          -- JSON array
    note         TEXT,
    milliseconds INTEGER,
    PRIMARY KEY (participant, number)
) STRICT, WITHOUT ROWID;
)";

constexpr const char* format4 = R"(
CREATE TABLE sentence_vectors (
    dataset INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    encoder TEXT NOT NULL,
    block   INTEGER NOT NULL, -- of 512 items
    size    INTEGER NOT NULL,
    plots   TEXT NOT NULL,    -- JSON array: how many sentences each item has
    endings TEXT NOT NULL,    -- JSON array: and how many endings
    bytes   BLOB NOT NULL,    -- little-endian 16-bit floats: each item's sentences, then its endings
    PRIMARY KEY (dataset, encoder, block)
) STRICT;
)";

constexpr const char* format5 = R"(
CREATE TABLE cluster_results (
    key     INTEGER PRIMARY KEY AUTOINCREMENT,
    run     INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    dataset INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    bytes   BLOB NOT NULL, -- safetensors: memberships, components, map and endings, each with a row an item
    UNIQUE (run, dataset)
) STRICT;

CREATE TABLE cluster_notes (
    run     INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    cluster INTEGER NOT NULL,
    name    TEXT NOT NULL,
    note    TEXT NOT NULL,
    PRIMARY KEY (run, cluster)
) STRICT;

CREATE TABLE arcs (
    dataset  INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    position INTEGER NOT NULL,
    arc      TEXT NOT NULL,
    PRIMARY KEY (dataset, position)
) STRICT, WITHOUT ROWID;
)";

constexpr const char* format6 = R"(
ALTER TABLE folds ADD COLUMN complete INTEGER NOT NULL DEFAULT 1; -- 0 if it ended before its last epoch
UPDATE folds SET complete = 0 WHERE (run, fold) IN (
    SELECT run, max(fold) FROM folds JOIN runs ON run = id WHERE status IN ('stopped', 'diverged') GROUP BY run
);

CREATE TABLE resume_points (
    run   INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    name  TEXT NOT NULL,
    chunk INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (run, name, chunk)
) STRICT;

CREATE TABLE dynamics (
    run           INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    position      INTEGER NOT NULL, -- in the run's training set
    probabilities TEXT NOT NULL,    -- JSON array: the right ending's, held out, after each epoch
    PRIMARY KEY (run, position)
) STRICT, WITHOUT ROWID;
)";

constexpr const char* format7 = R"(
-- NULL once the dataset is whole. Until then, the process that is adding its items, or '' if that gave up.
ALTER TABLE datasets ADD COLUMN importer TEXT;
)";

constexpr const char* format8 = R"(
ALTER TABLE runs ADD COLUMN kind TEXT NOT NULL DEFAULT 'trained';
ALTER TABLE runs ADD COLUMN model_state TEXT NOT NULL DEFAULT 'none'; -- or 'kept' or 'dropped'
ALTER TABLE runs ADD COLUMN requested TEXT NOT NULL DEFAULT '{}';     -- JSON: options and device, as asked for
UPDATE runs SET
    kind = CASE
        WHEN model = 'imported' THEN 'imported'
        WHEN model = 'clusters' THEN 'clustering'
        WHEN model IN ('zero-shot', 'sentiment-distance', 'ngram-overlap', 'word-similarity', 'sentence-similarity',
                       'narrative-chains') THEN 'fixed'
        ELSE 'trained' END,
    model_state = CASE
        WHEN id IN (SELECT run FROM artifacts) THEN 'kept'
        WHEN id IN (SELECT run FROM folds) THEN 'dropped'
        ELSE 'none' END,
    requested = json_object('options', json(iif(json_valid(options), options, '{}')), 'device', device);
-- Only trained runs have folds, and only they need a file to show that they can score.
DELETE FROM folds WHERE run IN (SELECT id FROM runs WHERE kind != 'trained');
DELETE FROM artifacts WHERE bytes = CAST('{}' AS BLOB) AND run IN (SELECT id FROM runs WHERE kind = 'fixed');
UPDATE OR REPLACE evaluations SET method = 'direct' WHERE run IN (SELECT id FROM runs WHERE kind != 'trained');
-- A fixed run is tested on its dataset, which was not counted.
INSERT INTO scorings (dataset, run_uuid, run_name, created)
SELECT train, uuid, name, created FROM runs
WHERE kind = 'fixed' AND (id, train) IN (SELECT run, dataset FROM evaluations);

-- Has one row once the user has chosen. Until then the rules take VADER and the first corpus.
CREATE TABLE rule_choice (
    id            INTEGER PRIMARY KEY CHECK (id = 1),
    corpus_chosen INTEGER NOT NULL,
    corpus        INTEGER REFERENCES datasets ON DELETE SET NULL,
    analyser      INTEGER REFERENCES analysers ON DELETE SET NULL
) STRICT;
)";

constexpr const char* format9 = R"(
ALTER TABLE items ADD COLUMN form TEXT;   -- 'question', 'blank' or 'middle'; NULL for a story
ALTER TABLE items ADD COLUMN fields TEXT; -- JSON object of texts, or NULL
ALTER TABLE datasets ADD COLUMN fields TEXT NOT NULL DEFAULT '{}'; -- JSON object: how many values each has
ALTER TABLE datasets ADD COLUMN questions INTEGER NOT NULL DEFAULT 0;
-- An unanswered item has a prediction with the choice -1, and a credit only if it counts as wrong.
ALTER TABLE evaluations ADD COLUMN unanswered INTEGER NOT NULL DEFAULT 0;
ALTER TABLE evaluations ADD COLUMN unanswered_are_wrong INTEGER NOT NULL DEFAULT 0;
)";

constexpr const char* format10 = R"(
ALTER TABLE datasets ADD COLUMN parent INTEGER REFERENCES datasets ON DELETE SET NULL;
-- Where a run's predictions came from the parent: how many of the version's items differ, and have none.
ALTER TABLE evaluations ADD COLUMN unscored INTEGER NOT NULL DEFAULT 0;

-- Why a version changed, dropped or kept an item of its parent.
CREATE TABLE reasons (
    dataset INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    item    TEXT NOT NULL, -- its id
    reason  TEXT NOT NULL,
    PRIMARY KEY (dataset, item)
) STRICT, WITHOUT ROWID;

-- The edits that are to make a dataset's next version.
CREATE TABLE drafts (
    dataset INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    item    TEXT NOT NULL,
    edit    TEXT NOT NULL, -- JSON object, as in an edits file
    PRIMARY KEY (dataset, item)
) STRICT, WITHOUT ROWID;
)";

constexpr const char* format11 = R"(
ALTER TABLE studies ADD COLUMN link TEXT NOT NULL DEFAULT '{}'; -- JSON object: how it is served
ALTER TABLE participants ADD COLUMN declined INTEGER NOT NULL DEFAULT 0;
ALTER TABLE participants ADD COLUMN seen INTEGER; -- Unix time of their last request; NULL unless they came by link
ALTER TABLE participants ADD COLUMN debrief TEXT; -- JSON object: the cues that they named afterwards
ALTER TABLE trials ADD COLUMN practice INTEGER NOT NULL DEFAULT 0;
ALTER TABLE trials ADD COLUMN fit TEXT; -- 'neither' or 'both', if they said so

-- A crowd platform's ids, apart from the answers so that they can be erased alone.
CREATE TABLE workers (
    participant INTEGER PRIMARY KEY REFERENCES participants ON DELETE CASCADE,
    worker      TEXT NOT NULL
) STRICT;
)";

constexpr const char* format12 = R"(
-- How many of the last items the word index still lacks.
ALTER TABLE datasets ADD COLUMN unindexed INTEGER NOT NULL DEFAULT 0;

CREATE TABLE sweeps (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    uuid   TEXT NOT NULL UNIQUE,
    grid   TEXT NOT NULL, -- JSON array: each option's key, and its values as text
    chosen TEXT           -- JSON array: the values of the setting that went to the test set
) STRICT;
ALTER TABLE runs ADD COLUMN sweep INTEGER REFERENCES sweeps ON DELETE SET NULL;

CREATE TABLE slurm_jobs (
    run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    job TEXT NOT NULL -- JSON object: where it was sent, and what is known of it
) STRICT;
)";

} // namespace

std::span<const char* const> migrations() {
    static constexpr std::array steps{format1, format2, format3, format4,  format5,  format6,
                                      format7, format8, format9, format10, format11, format12};
    return steps;
}

void migrate(sql::Database& database, std::span<const char* const> steps) {
    if (database.number("PRAGMA user_version") >= std::ssize(steps)) {
        return;
    }
    sql::Transaction transaction(database);
    // Asked again under the lock, since another program may have been first.
    for (auto version = database.number("PRAGMA user_version"); version < std::ssize(steps); ++version) {
        database.execute(steps[version]);
        if (steps[version] ==
            migrations()[8]) { // Format 9 also indexes some scripts anew, which SQL cannot do.
            reindexSouthAsianTexts(database);
        }
        database.run(u"PRAGMA user_version = %1"_s.arg(version + 1));
    }
    database.run(u"PRAGMA application_id = %1"_s.arg(applicationId));
    transaction.commit();
}

} // namespace epilogue
