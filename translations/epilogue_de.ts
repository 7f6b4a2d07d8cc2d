<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>epilogue</name>
    <message>
        <source>Stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a zip archive or a workbook. Unpack it, or save the sheet as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is compressed with gzip. Unpack it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an Excel workbook in the old format, or one with a password. Save it as xlsx or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a Parquet file. Convert it, for example with pandas.read_parquet(…).to_json(…, orient=&apos;records&apos;, lines=True).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a database, not a text file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no “%2”. It holds: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 unpacks to over the limit of %2 times its size, or of %3 GB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file within %1 is over the limit of %2 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete, and cannot be unpacked: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot pack the file: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With own=0 and others=0 there is no wrong ending to learn from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The corpus has no story of two or more sentences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored sentence vectors are damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learns from a corpus alone to tell a story’s ending from its other sentences, and from other stories’ endings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentence encoder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays frozen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From its plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong endings for each story that are sentences of its own plot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From other stories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong endings for each story that end other stories.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of each hidden layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adam’s step size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the sentence vectors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corpus negatives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes over the corpus. The training set is not learned from, and only chooses the best one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored weights are damaged: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compares plot and ending by cosine, through two towers over letter trigrams that learn from a corpus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stories in each step. Each one’s ending is a wrong one for the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharpness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The factor of the cosines in the softmax.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the file that holds the predictions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported predictions are of one dataset, and cannot score a test set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads another model’s predictions for a dataset, so that it joins every comparison.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cite the model that made them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table with an id and a choice or scores, or a sample log of lm-evaluation-harness.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads the plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise it counts as an ending-only system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pretrained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether it has learned from other text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number that a choice of the first ending has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No two events occur together often enough. The corpus is too small, or not English in the past tense.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events are verbs in the past tense, found by their form. That stands in for a parser.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the ending whose events most often follow the plot’s in a corpus, by summed PMI.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pair of events in fewer stories scores 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrative chains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the ending that shares most n-grams with the plot, by smoothed BLEU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest n-gram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N-gram overlap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no Treebank analyser “%1”. The option analyser takes: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the ending whose sentiment is closest to the plot’s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean of the plot’s sentences, or its last one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vader, or as in the paper a Treebank analyser that was trained in this project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentiment distance, whole plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentiment distance, last sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>features=%1 learns from a corpus. Choose one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the ending whose mean word vector is closest to the plot’s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GloVe 6B 300d, or vectors from a file or a transformer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From RoBERTa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word-vector similarity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What stands for each sentence. TF-IDF and trained skip-thoughts need a corpus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the ending whose sentence vector is closest to the mean of the plot’s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encoder or the skip-thought folder. auto is MiniLM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentence similarity, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Filtering needs at least %1 labelled items with different plots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 after AFLite (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, reversed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” in right endings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” in wrong endings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These items have no answers, so their endings cannot be audited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They can still be checked for leaks and flaws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too few items for a verdict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endings alone give %1 (chance %2), which guessing could do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endings alone give %1 (chance %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endings alone give %1 (chance %2): they mislead, as after too much filtering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule or word stands out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strongest cue: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applying rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, held out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimistic, since the same items chose each fold’s epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Style probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The style model, cross-validated on these items in %1 folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule takes too long on these items. Simplify it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for leaks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scanning for cues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pattern is not valid at character %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pattern may not start with a PCRE2 setting or end in a comment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pattern takes too many steps on “%1”. Avoid a repeat inside a repeat, such as (a+)+.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is nothing that a rule can count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>punctuation marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>capitalised words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule has nothing to look for yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matches of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefers the ending with more %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefers the ending with fewer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a classifier whose labels are negative, positive and perhaps neutral.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights of %1 have changed since it was added as an analyser.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its probability of being positive is cut into five classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classifying the endings’ sentiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitting the style probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The corpus has only %1 of the endings’ tokens. It is too small, or in another language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefers the more positive ending, by %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefers the more positive ending, by the VADER lexicon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its words are English, and these items do not seem to be. Edit the word lists to suit them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>. The corpus is tiny, so its discounts are fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefers the ending that is likelier per token, by trigrams of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trigrams of endings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the corpus’s endings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trigrams of stories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the corpus’s whole stories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefers the first ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training a sentiment analyser needs at least %1 sentences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a vector for none of the words in the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Trained on %Ln sentence(s) with %1. Positive or negative, held out: %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 of the valences should be one word and a number, such as “dull -1.5”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describing the clusters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deep clustering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain k-means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the stories in a cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silhouette in the principal components</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silhouette in its own embedding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adjusted Rand with other seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adjusted Rand with plain k-means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing with k-means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This clustering is of a matrix of your own, so it has no vectors for other stories.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placing stories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 has no clusters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring the test set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying another seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With another seed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss became %1 at step %2 of its stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeding needs from 1 to k = %1 different arcs, and this dataset’s stories have %2. Label them on the Clusters page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Seeded from %n labelled stories.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>All stories have the same vector, once any dropped components are gone, so there is only one cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding principal components</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pretraining layer %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fine-tuning the stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self-training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encoder gives every story the same point. A high L2 weight, such as the paper’s, does that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least one of the %1 clusters is empty. Try a smaller k, or a lower L2 weight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n of the labelled stories ended outside their arc’s cluster.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Self-training reached max_steps before the assignments had settled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, the shapes of %2 and %2x do not fit together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not have a row of the encoder’s size for each of the dictionary’s %2 words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no line UNK.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The skip-thought files in %1 do not fit together: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joining sentence vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 rows, but the dataset has %3 stories. It needs one for each, in their order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding sentences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What stands for each sentence. A story is five of them side by side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encoder, the word vectors, the skip-thought folder or the .npy file. auto is MiniLM or GloVe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many. The paper has 9.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper’s pretrains for 300,000 steps of SGD with an L2 weight of 0.75, which takes hours and tends to collapse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laptop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop components</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top principal components to take out first, in case they mask the narrative arc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed from arcs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each arc that you have labelled stories with starts a cluster, and draws them to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose endings by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story that is nearest to a centre, or that has the highest soft assignment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Membership</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clusters are the first seed’s. The others say how stable they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Embedding size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the last layer, after 500, 500 and 2000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps a layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of greedy pretraining. 0 takes the preset’s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps for the stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of fine-tuning the autoencoder. 0 takes the preset’s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2 weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In pretraining. -1 takes the preset’s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k-means restarts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the first centres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self-training ends when a smaller share of stories changes cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of self-training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip-thought size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of a model trained here. 0 is 256 on a CPU, and the paper’s 2400 on a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip-thought epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of a model trained here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>features=matrix needs source=FILE.npy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>features=skip-thoughts needs source=FOLDER, with the authors’ five files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>features=%1 takes no source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is clustered with its right endings, so it cannot also be the test set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A matrix has no vectors for other stories, so it cannot be tested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n stories, which is fewer than the clusters asked for.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Groups whole stories by deep embedded clustering, and takes the ending that makes a story most typical.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 clusters, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k-means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored clusters are damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assignments are exported as CSV, so the name %1 must end in .csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 has not put this dataset into clusters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story vectors cannot be kept on disk beside the project: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored weights are damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story vectors no longer have the size that they had when they were clustered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip-thoughts are learned from stories of two or more sentences, and there are none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training skip-thoughts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TF-IDF (no download)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean word vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentiment arc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip-thoughts, from files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip-thoughts, trained here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .npy matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This version of Epilogue has no story vectors “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No two stories share a word, so TF-IDF has nothing to compare them by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reducing TF-IDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the answers could count from 0 or from 1, and were read as counting from %1. If %2 is the first ending, import with --answers-from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answers were read as counting from 0 (0/1), so 0 is the first ending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answers were read as counting from 1, so 1 is the first ending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the answer “%1” names no ending. Expected a number from %2 to %3 (--answers-from sets the first), a letter or the ending’s text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no answer; imported as unlabelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lines %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entries %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 folds need at least %1 labelled items with different plots, but there are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these columns were left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skipped, being above the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a header but no rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skipped, being a repeat of the header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whole stories and items with several endings cannot share a dataset. Import them separately.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the id “%1” was already used on line %2 of %3. To keep both rows, import with --renumber, which uses row numbers as ids.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cell opens with a quotation mark that is not closed at its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1 cells, but found %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sentence is empty, so the story has fewer sentences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last ending is empty, so the item has fewer endings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the story has no ending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ending %1 is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the item is over the limit of %L1 sentences or %2 endings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>COPA’s XML cannot hold the item “%1”. Choose JSON Lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain text holds only whole stories, with one ending each. Choose JSON Lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot tell a format from the name %1. End it in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a column “%2” but none numbered %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1 the column “%2” has the same meaning as an earlier one. Remove or rename one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has more than %2 ending columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has an answer column, but not two ending columns such as ending1 and ending2. Name them with --ending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read as a NumPy matrix: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a .npy file, as numpy.save writes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its values are not plain numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not have one or two dimensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a row must have from 1 to %1 values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its pickle holds more than arrays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it announces %1 rows, but holds %2 of %3 floats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1 holds a value that is not finite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the row has a stray quotation mark or more cells than the header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the item “%1” has a prediction already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the log has another answer than the dataset, so it is of other items, or of another order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No id in %1 is one of the dataset’s, which start with “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n id(s) that the dataset does not have were skipped: %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>no prediction for %n item(s), which are left out of the accuracy: %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>expected %1 scores, but found %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the score “%1” is not a finite number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no predictions. It needs a column “id”, and “choice”, “scores” or “score1”, “score2”…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no header; rows were read as stories of five sentences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no header; rows were read as four sentences and two endings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each row was read as a whole story, and split into sentences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no row %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no column “%2”. Its first row has: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An answer column needs ending columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first row was taken for a header. If it is a story, add --header-row 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 seems to have one row per ending: a whole story and a label. Epilogue needs one row per item, with a column for each sentence and each ending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns of %1 are not recognised. Say which is which with --plot, --ending and --answer. Its first row has: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is XML or HTML, but not COPA’s, which starts with &lt;copa-corpus&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skipped, being no &lt;item&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an item holds one each of &lt;p&gt;, &lt;a1&gt; and &lt;a2&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file ends before its list does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more follows the list. Put each list in a file of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the nesting is over the limit of %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid JSON: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected an object, a list or a text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the row is over the limit of %L1 characters or %L2 columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n files. Choose one with --part: %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is an OpenDocument file. Save it as xlsx or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds another archive. Unpack it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the field “%1” was left out, since the first rows do not have it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not valid UTF-8; read as Windows-1252. Check the accented letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the first sheet was read. --part chooses among: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texts of %1 are over the limit of %2 MB. Save the sheet as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cell holds a spreadsheet error in place of its text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cell refers to a text that the workbook does not hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spreadsheet’s cell holds at most %L1 characters. Choose CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spreadsheet holds at most %L1 rows. Choose CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an element is over the limit of %L1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has entities of its own, which Epilogue does not expand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its nesting is over the limit of %1 levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The XML of %1 cannot be read at line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a whole tree such as (3 (2 A) (4 delight)), labelled 0 to 4, or a line such as “__label__4 A delight”, labelled 1 to 5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server sent more than it had announced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the connection closed early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what arrived did not have its checksum, and was discarded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server answered %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a secure web address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server redirects without end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Hub refused it (%1). The name may be misspelt, or need an HF_TOKEN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Hub has no such model, revision or file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is neither a folder nor a Hub name such as ORG/NAME.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 has no %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot get %1 of %2: %3. You can give a local copy’s path, or set HF_ENDPOINT to a mirror, or HF_HUB_OFFLINE to use only the cache.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not in the cache. `epilogue fetch %1` downloads it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not in the cache, and HF_HUB_OFFLINE is set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not answer as the Hub does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has no such file at commit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> or </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention by position needs a model with attention, and items with a plot and an answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no model “%1”. The models are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source># Models and options

This page is the output of `epilogue models`. Give an option as `--set KEY=VALUE`, or in the Train page&apos;s form.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>| Option | Default | Takes | Meaning |</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss became %1 at step %2 of epoch %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold %1 of %2, epoch %3 of %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held-out scores were not finite after epoch %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in fold %2. Try a lower learning rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the %2 items of “%3” have a plot that occurs in the training set or the corpus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the %2 items of “%3” have a plot that occurs in the training set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored weights are damaged: the vectors do not match the vocabulary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has vectors for %2 of the data’s %3 distinct words, and for %4 of its tokens. Any others share one vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frozen GloVe 6B 300d as in the paper, frozen from a file or a transformer, learned with the model, or random as a control. auto is GloVe, or learned if that cannot be downloaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GloVe if available</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random, frozen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vector size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of learned and random vectors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items per word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With learned or random vectors, words in fewer training items share one vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LSTM size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden units of each LSTM direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scorer size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden units of the score function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items in each step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the hinge loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2 penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the score function’s matrices. The paper gives no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the word vectors. The paper uses none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Averaged steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score with the running average of the weights over about this many steps. The paper does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ending only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads the plot with BiLSTMs, attending to it from each ending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HIER reads words, then sentences. FLAT reads the story as one sequence of words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Representation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ENCPLOTEND encodes the plot and the ending apart. ENCSTORY encodes them together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weigh the plot’s words by the ending, in place of averaging them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads only the endings. What it gets right needs no story.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) have a plot or an ending over the limit of %L1 tokens, and are read only in part.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There is no file “%1”. The option %2 takes %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no folder “%1”. The option %2 takes %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a Hub name, ORG/NAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option %1 takes %2, not “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model has no option “%1”. Its options are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There is no %1: this machine has %n GPU(s), counted from cuda:0.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>CUDA found no GPU, so this run uses the CPU. Check that nvidia-smi lists one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This build has no CUDA, so this run uses the CPU. With EPILOGUE_ENGINE=cuda, ./run makes one that has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no device “%1”. Use auto, cpu, cuda or cuda:N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This processor has no bf16 arithmetic, so this run uses fp32.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ran out of memory. Lower the batch size, close other programs that use it, or train on the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machine ran out of memory. Lower the batch size or the model’s sizes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 learned from this dataset with nothing held out, so it cannot be scored on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 is still training. Wait for it to end, or stop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights of %1 do not fit its config.json: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The config.json of %1 has no usable %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 = %3, which Epilogue does not support.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the architecture “%2”. Epilogue runs bert, distilbert, roberta and gpt2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a JSON object: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is over the limit of %L2 weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of GloVe, vectors can be learned, or drawn from a transformer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing stories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vocabulary of %1 has no whole words to draw vectors from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing word vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its vocabulary lacks the piece “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it uses %1, which Epilogue does not support</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it adds words such as “%1”, which Epilogue does not support</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has ids outside the model’s %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tokenizer of %1 cannot be used: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vectors of %1 do not match its list of words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the matrix products in training. auto takes bf16 on a CPU that has it in hardware.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>32-bit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16-bit (bf16)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 takes one for each core, up to 8. The same seed and threads give the same result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes over the training folds. Each fold keeps its best held-out epoch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parts that the training set is split into, by story. Each is held out in turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folds to train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train only the first few folds, for a quick look. 0 trains all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds between saves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After an epoch, the state to resume from is saved if this long has passed. A fold that has ended is always saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1, %n run(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>#%1, fold %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run has %1=%2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model gives all of an item’s endings the same score. Try a lower learning rate, or vectors that know more of the words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is a corpus of whole stories. Training needs items with two or more endings and their answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n item(s) with an answer. Training in %2 folds needs at least %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) without an answer were left out of training.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The test set is the training set, so only held-out accuracy is reported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no answers, so it gets predictions but no accuracy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 learns from a corpus of whole stories, such as ROCStories. Choose one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are left out of the test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They inflate the test accuracy; --leave-out-seen leaves them out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not use a corpus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> ⚠ %L1 seen in training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, held out (optimistic)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, best fold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, all folds together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, best ending-only run</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It has met %Ln item(s) of this dataset in training.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source> ⚠ leak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a safetensors file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight “%1” has the type %2. Epilogue reads F32, F16 and BF16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inverse of scikit-learn’s C.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A feature must occur in this many training endings. The paper has 5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add words and bigrams as they stand. The paper has only their classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use IDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weigh features by inverse document frequency. The paper does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logistic regression on the endings’ style. A corpus adds language-model features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Style + language model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>letters “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>length in tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extracting style features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 holds imported predictions, and no model to score anything new with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 has no weights to score with: it is %2, and has not completed a fold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights of run %1 were dropped, so it cannot score anything new.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pretrained model. The run records its commit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of a plot and an ending together. A longer plot loses its beginning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) reach the limit of %1 tokens. What is over it is not read.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The weights of %1 are no longer those that this run started from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it gets right from the endings alone needs no story.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole story</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endings only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AdamW’s, at its peak. After the warm-up it falls to 0 in a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of all steps over which the learning rate rises.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AdamW’s, on matrices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the hidden states.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fine-tunes a pretrained transformer, on the whole story or the endings only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, ending only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not predict the next word. Zero-shot choice needs a gpt2 model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>score=gain measures what the plot adds, so it needs plot=true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the ending that GPT-2 finds likeliest. It learns nothing from the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise each ending is scored as the start of a text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ending’s log-likelihood per token, its sum, or what the sum gains from the plot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gain from the plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, zero-shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, zero-shot, ending only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored item “%1” is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project already has a dataset named “%1”. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving and indexing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a corpus: its items have several endings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is a corpus of whole stories, with no endings to choose between.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>“%1” is used by %n run(s), which would have to be deleted first.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is used by a study, which would have to be deleted first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dataset is no longer in the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no dataset named “%1”. The project has none yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no dataset named “%1”. The project has: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no item with the id “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The item is no longer in the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model-written for Epilogue, with planted ending cues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merging %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name “%1” was taken, so the newcomer is “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” had not ended. Merge again once it has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s) of “%1” differ between the projects. This project’s were kept.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>New here: datasets %L1, runs %L2, studies %L3, answers %L4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project cannot be merged into itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The participant is no longer in the study.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study already has a participant named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excluding a participant needs a reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has project format %2, which is newer than this Epilogue can read (format %3). Update Epilogue to open it. The file was not changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an Epilogue project. The file was not changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a folder, not a project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no project at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name for the new project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the open project itself. Choose another name for the copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is open in another window, or was not closed properly. Close it, or choose another name for the copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other project is damaged. Nothing was merged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project already has a rule named “%1”. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project already has a sentiment analyser named “%1”. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sentiment analyser is no longer in the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has not ended. Stop it before deleting anything of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 is %2. Only a stopped, interrupted or failed run that has kept its weights can be resumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no run %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This dataset already has a slice named “%1”. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dataset has no slice named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk is full or failing (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program is keeping it locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it or its folder is read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is damaged or incomplete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot use the project %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study has answers, so its design can no longer change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project already has a study named “%1”. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no study named “%1”. The project has none yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no study named “%1”. The project has: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study is no longer in the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row of %1 belongs to something that is missing from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Studies: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1, with %Ln answer(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Slices: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy (%) with its 95% interval. Hollow: without the plot. Dashed: chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it applies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 words and bigrams give the answer away, by a sign test at a false discovery rate of 5%. The counts are of items whose right or wrong ending alone has the cue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other dataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items with a plot from it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the same endings too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaks and Flaws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items with a repeated plot: %1. With identical endings: %2. With garbled characters: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The accuracies of the table below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beside the published figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each rule reads only the endings. A tie earns its share, and p is of a sign test against guessing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distinctive words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clusters of %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study of %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no answers yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What lies behind the figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source: %1. Items: %2, of which %3 have an answer. Times tested on: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An option that a command leaves out has this version’s default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made on %1 with Epilogue %2. Is the benchmark solved by understanding, or by cues in its endings alone?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no items with answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls need a run that has ended, and has scored two or more of these items that have answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deep embedded clustering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Style features, ending only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Style and language-model features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPT, fine-tuned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TransBERT, a fine-tuned transformer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One person, 100 items, endings only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People, whole story</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cai, Table %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mernagh, Table %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mernagh, section 4.3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model has an option “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs a corpus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs a download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to resume, within %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>under way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skipped: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is left to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n run(s), about %1 on two cores without downloads.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It did not finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People, with the plot: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no ending-only system to compare with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best ending-only system is %1, at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No system that reads the plot has scored these items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Systems that read the plot and beat it: %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>endings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>corpus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pretraining</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes (p = %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no (p = %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worse (p = %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On hard items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beats endings alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the one to beat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance is %1. Brackets hold the 95% interval. Seeds: mean ± standard deviation, and how many. Hard items are those that the best ending-only system gets wrong; p is McNemar’s test against it, with Holm’s correction. Times this set was tested on: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Published system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Published</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These items are recognised as Story Cloze 2016. Published figures are quoted from their papers, and were not measured here. Beside each stands the first run of the nearest model, whose vectors and settings may differ from the paper’s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot intact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentences shuffled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another story’s plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2–%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 (95% interval %3–%4; chance %5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an answer file from an Epilogue sheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a filled-in sheet: it lacks the columns sheet, trial and choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the sheet itself. The answers are in the file that its “Save answers” button makes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the choice “%1” names no ending. Expected A to %2, or 1 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the confidence “%1” is not 1, 2 or 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ending_a is not that of trial %1. The columns may have been sorted apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a sheet’s code. Remove rows that are not trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not from a sheet of the study “%1”. It belongs to another study, or its participant was removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sheet has no trial “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>differs from the answer that was already collected, which was kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln answer(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 had been collected before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no choice is filled in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You will read short stories, each with several possible endings. Choose the ending that fits best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You will see the possible endings of short stories, but not the stories themselves. One ending is the real one. Choose the one that seems more likely, and guess if you must.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story is then revealed, and you choose again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sentiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>negation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>world knowledge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A study needs at least one item and one person for each, and no more checks than items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study asks for %1 items, but only %2 have an answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An accuracy of %1 would have a 95% interval of %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The study needs %Ln participant(s), with %L1 items each.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The study “%1” has no participant “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a story.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To show that you are reading, choose this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To show that you are reading, choose the other one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fairly sure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Certain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the slice “%1” of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Participants saw only the endings, and chose the one that they took to be real.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Participants saw the plot and the endings, and chose the one that fitted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Participants chose from the endings alone, then saw the plot and chose again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>We drew %Ln item(s) at random (seed %1) from %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each was given %Ln item(s) in an order of their own, with the side of the right ending balanced, and got no feedback.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Among them we placed %n attention check(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We report on %Ln participant(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We excluded %Ln more (%1).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Consent was recorded for %L1 of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The planned %Ln answer(s) per item were reached for %L1 of the items.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Pooled accuracy was %1, with the interval by bootstrap over items. By majority vote it was %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole story</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endings first, then the plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln answer(s) (95% interval %2 to %3; chance %4)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No item was answered by two people, so agreement is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Raw agreement was %1 over %Ln item(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1; kappa and alpha are undefined, since every answer has the same label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both understate agreement, since the dataset lists most right endings in one place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, Cohen’s κ %2 and Krippendorff’s α %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, Fleiss’ κ %2 and Krippendorff’s α %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>side bias (p = %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) in under a second</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>failed %1 of %n check(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Excluded: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no answers yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those figures are for the first answers. The following are for the second, with the plot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers are exported as CSV, so the name %1 must end in .csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Story endings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click an ending, or press its number or an arrow key. Backspace goes back one. Your progress is kept in this browser.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I agree, start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which is the real ending?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here is the story. Which is the real ending?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional, before you choose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was the last one. Thank you! Save your answers and send the file to the researcher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This browser will not keep your progress. Save your answers before you leave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot tell a format from the name %1. End it in .html or .csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A CSV sheet cannot hide a plot until the first answer is in. Use an HTML sheet for this study.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A CSV sheet holds no instructions, so pass them on yourself. Confidence is 1 to 3; the tags are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not ask for consent either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a text file: it holds zero bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line of %1 is over the limit of %L2 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting trigrams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The corpus has more than two million distinct words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored language model is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a word and %1 values, but found %2 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no word vectors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header of %1 announces %2 words, but the file has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a word followed by numbers with decimal points, separated by spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a finite number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n file(s): %2. Name one after a #, as in %1#NAME.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Reading word vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was not imported. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln item(s) as “%1”.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Import Stories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stories (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Dataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Dataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Delete “%1” and its %Ln item(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>These go with it:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All predictions for it are deleted. This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With and without the plot, held out from %1 (optimistic)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With and without the plot, on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the Attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See All Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: import items with answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose files of Story Cloze, COPA or the like, or drop them on this window. Models train on the validation set and are scored on the test set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Stories…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run is training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its curves grow on the Train page. You can browse the stories meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: train a model that reads the story</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The form starts with the best model of Cai, Tu and Gimpel (2017), cross-validated in five folds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Up a Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: see what the endings alone give away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model that never sees the plot should be at chance. Whatever it scores above that comes from cues in the endings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Up an Ending-Only Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epilogue projects (*.epilogue)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving a copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved a copy as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge Projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reclaiming space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give unused space back to the disk?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentence vectors can go too, and are encoded again when needed. The runs’ weights take %1, and can be dropped on the Train page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reclaim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also Drop Vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short version: small models, and no download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reproduce the Papers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention by position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do Without</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the Hub…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name on the Hugging Face Hub, as ORG/NAME:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to see all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>× NaN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort by This Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sentences of a story that come before its ending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole stories, with no wrong endings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved set of a dataset’s items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of the parts that a training set is split into. Each is left out of training in turn, and scored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scored by a model that did not train on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One pass over the training items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number that decides every random draw, so that a run can be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something in an ending that gives the answer away without the plot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quick ending-only model that is cross-validated on the items themselves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A test item that also occurs in the training data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deep embedded clustering: a network learns a small space in which the stories form tight groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plain way to cluster: each story goes to the nearest of k centres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flat map that keeps neighbours together. Distances between its islands mean little.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much nearer stories are to their own cluster than to the next, from −1 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rand index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far two clusterings agree: 0 by chance, and 1 if they are the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fleiss’s measure of how far people agree: 0 by chance, and 1 if they always do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Krippendorff’s measure of agreement. It is read as kappa is, and allows for missing answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A test of two systems on the same items, by those that only one of them gets right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A correction of p for having made several tests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pointwise mutual information: how much more often two things occur together than by chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download %1 (%2)?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It comes from %1, and is kept in %2 for all your projects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Going on without the download. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::AccuracyTab</name>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy (%), with its 95% interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy by cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An item is in the cluster where its right ending puts it, so a system that uses the same vectors is not independent of this split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The systems are not scored yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That takes a moment, unless it was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No accuracies to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a dataset with answers above to see how each run and rule does in each cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chance</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::AnnotationScreen</name>
    <message>
        <source>That was the last one. Thank you! Please call the researcher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click an ending, or press its number or an arrow key. Backspace goes back one, and Escape pauses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was not saved, so please try again or call the researcher. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I Agree, Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest of the program shows the right answers. Every answer so far is saved.
Researcher, type “%1”:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::AttentionPage</name>
    <message>
        <source>Views of attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One &amp;Story</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By &amp;Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run’s weights were dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its predictions are still on the Stories page. To read stories with it, train it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trained run yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run has no weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once a run has completed a fold, this page shows which words of the plot it attends to for each ending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Up a Run</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::AuditSession</name>
    <message>
        <source>Auditing %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::BiasPage</name>
    <message>
        <source>Parts of the audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy and Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaks and Flaws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page shows whether a dataset can be solved without its plots, by which cues, and on which items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to audit yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Stories…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auditing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not audited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::CardsTab</name>
    <message>
        <source>Clusters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Members, with their membership</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search its stories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most typical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By membership</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most borderline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as Slice…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its distinctive words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Save as a Slice</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::ChecksTab</name>
    <message>
        <source>Clusters (k), by k-means on the pretrained embedding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silhouette for each number of clusters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A silhouette near 0 means that clusters touch, and near 1 that they stand apart. Self-training pulls them apart in its own embedding whatever the data. Adjusted Rand is 1 for the same clusters and 0 for unrelated ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No checks yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are the last part of a clustering: plain k-means, a sweep over k, and other seeds.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::ClusterSession</name>
    <message>
        <source>%1  %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring systems by cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::ClustersPage</name>
    <message>
        <source>Clustering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stories to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views of the clusters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group whole stories by deep embedded clustering (Mernagh 2017), see them on a map, and read what each group is about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No stories to cluster yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Stories…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No clustering yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster Stories…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chooses endings of %1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clusters are on their way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with no clusters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their curves grow on the Training tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not in these clusters yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its stories can be put into the clusters and onto the map, which stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place Its Stories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Clustering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Assignments and Coordinates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 clusters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting clusters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its names and notes go too, and the stories’ arcs stay. This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::ColumnsDialog</name>
    <message>
        <source>File in the archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row that names the columns. Stories start below it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file’s first rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use These Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Header row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what each column holds. A single plot column is split into sentences, and a single ending column may hold a list. Without endings, the rows are whole stories.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the plot or the endings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one column can be the id, the title or the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An answer column needs ending columns.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::CommandPalette</name>
    <message>
        <source>Search commands and terms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command or term</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcut or meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands and Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a chart, + and − zoom and 0 shows everything. In charts and heatmaps, the arrow keys step through the values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::ComparisonTab</name>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By majority vote, on the same items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items that only the people got right : items that only the system did.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>McNemar’s exact test, with Holm’s correction over these rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People against systems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs answer their own training items with the fold that held them out. A run is missing if it has not scored this dataset (see Stories), or has a leak. For McNemar’s test, a fixed draw settles ties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing people with systems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 : %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People against %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only people</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the system</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::ControlsTab</name>
    <message>
        <source>A run that reads the story loses accuracy when the plot is removed, shuffled or swapped with another story’s. One that leans on the endings does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a run that has scored these items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run has no weights to rescore with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does this run need the plot?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rescore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gained</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::CuePlot</name>
    <message>
        <source>Items with the cue in only some endings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points towards the right ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filled: q &lt; 0.05</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
%2 right, %3 wrong</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::CuesTab</name>
    <message>
        <source>Cue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items whose right ending has it, while a wrong one does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items whose right ending lacks it, while a wrong one has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the share of Right lies from chance, in points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>q</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exact sign test’s p, after Benjamini-Hochberg correction among the words or among the bigrams.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of cue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make It a Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect against frequency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bigrams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2 with at least %3 items are significant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Among the top 50 of right endings only:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Among the top 50 of wrong endings only:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the right ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a wrong one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added the rule “%1”. It was chosen on these items, so judge it on another dataset.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::DataMapPlot</name>
    <message>
        <source>Variability over epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confidence in the right ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::DataMapTab</name>
    <message>
        <source>Each item of the run’s training set, as the fold that held it out judged it after every epoch. Where the run steadily prefers another ending, the answer may be wrong, or the item may need the story.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clicked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a run that has trained for two or more epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Up a Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::DesignDialog</name>
    <message>
        <source>Dataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn at random from those that have an answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides which items are drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three or more allow a majority vote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With fewer than all, the items are shared out among more people.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials that say which side to choose, mixed among each person’s items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cue tags, separated by commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consent text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study Design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;People per item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items per person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you write one, participants must agree to it before they start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study has answers, so its design is frozen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study needs a name of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There are only %Ln item(s) to draw from.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There are more checks than items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Saving removes its %n participant(s). Sheets that were sent out can then not be collected.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>epilogue::DifficultyTab</name>
    <message>
        <source>Split by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Both as Slices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On easy items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On hard items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy on easy and hard items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An item is easy if this model gets it right without the plot, and without having trained on it. A system that reads the story should still beat chance on the hard ones; one that leans on the same cues falls below it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the slices “%1” and “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::ExplanationView</name>
    <message>
        <source>this ending’s score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first ending’s lead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention over the plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ending to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ending %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Right ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ Wrong ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>score %1, chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>score %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lead %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first column minus the second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change in score if the word is removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight, in multiples of uniform. Underlined: above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More for the second, or the first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no plot to attend to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beside each sentence: the change in score if it is removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights are the ending’s attention to the plot, summed over each word’s pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fold held this item out, so the model has trained on it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::FeaturesTab</name>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Towards the right ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Towards a wrong ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights are of scaled features. In word n-grams, NAME, WORD, -ed and the like are classes of words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Style probe, fitted to these items</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::FilterBar</name>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run’s outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>word  &quot;a phrase&quot;  start*  -without</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In endings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run is right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run is wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run scored it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::FilterTab</name>
    <message>
        <source>Items kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ending-only accuracy (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ending-only accuracy against items kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items to keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as Dataset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each point is a style model trained afresh on the kept items, with its 95% interval. Below chance, the cues have been reversed, not removed. Other models may find cues that this one cannot, so train ending-lstm on the result too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filtering…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the items that endings give away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AFLite drops the whole dataset’s most predictable items, round by round. You then choose how many to keep as a new dataset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filtering %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s), on which endings give %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Fresh model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filtered, the most predictable first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a Dataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1-filtered</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln item(s) as “%1”. The Project page exports it.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>epilogue::FindingsTab</name>
    <message>
        <source>Accuracy (%) with its 95% interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy overall, by confidence and by cue tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export All Answers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Methods paragraph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Majority vote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chance</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::HeatLegend</name>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>equal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uniform</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::Heatmap</name>
    <message>
        <source>Without sentence %1, %2 changes by %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without “%1”, %2 changes by %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2
%3 times the uniform weight of %4</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::ImportDialog</name>
    <message>
        <source>&amp;Join the files into one dataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How answers count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use &amp;row numbers as ids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Stories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work out how the answers count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer 1 is the first ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer 0 is the first ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dataset names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the columns of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each dataset needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::ItemList</name>
    <message>
        <source>Which items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in Attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as Slice…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a row to list its items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a Slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::ItemPanel</name>
    <message>
        <source>Open in Attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Current item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No item selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The current item appears here, with what every run chose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %L1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run has scored this item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each run chose</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::ItemStepper</name>
    <message>
        <source>Previous Item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Mistake %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Mistakes unknown</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::ItemTableModel</name>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right ending’s score minus the best other score, in the selected run</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::JobBar</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more job(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Device: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::LeaksTab</name>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaks and flaws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts are compared on their lower-cased letters and digits, with the endings in any order. Ids play no part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plot is also in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole item is also in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plot occurs more than once here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two endings are the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters are garbled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 ⚠</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::MainWindow</name>
    <message numerus="yes">
        <source>Stop %n unfinished job(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A stopped run keeps its curves and its best weights so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop and Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epilogue sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the &amp;Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import Stories…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a &amp;Copy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Merge Projects…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;eclaim Space…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;lose Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;System Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The System’s Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when Epilogue is next started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Commands and Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Epilogue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Epilogue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;h3&gt;Epilogue %1&lt;/h3&gt;&lt;p&gt;A workbench for story-ending benchmarks.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3. Built with Qt, LibTorch and SQLite.&lt;/p&gt;&lt;p&gt;The German and Chinese texts are model-translated.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::MapTab</name>
    <message>
        <source>Map of the stories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as Slice…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw around stories to mark them. Shift and drag does the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find words on the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label Stories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their arc, or nothing to remove their labels:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UMAP: near means alike, but far means little.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PCA, until UMAP is ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stronger the colour, the surer the cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dots are right and crosses wrong. Ties are faint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln marked</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Save as a Slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slice “%1” is on the Stories page.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::PairTab</name>
    <message>
        <source>First system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement of two systems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a number to list its items. A fixed draw settles a tie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>McNemar’s exact test, not corrected for other comparisons: p = %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only A right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only B right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::ParticipantsTab</name>
    <message>
        <source>Pseudonym</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With its 95% interval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chose left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without pauses. CSV sheets record no times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Participants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Participant…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collect Answers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer on This Computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write Sheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No participants yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each gets a pseudonym, and answers on this computer or on a sheet that you send them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclude…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Participant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pseudonym, not their real name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collect Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers (*.json *.csv *.tsv *.txt);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write Sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web page (*.html);;Spreadsheet (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n trial(s) to %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Exclude Participant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reason, for the methods paragraph:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase %1 and all their answers?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be undone. To keep their answers but leave them out of the results, exclude them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::PositionTab</name>
    <message>
        <source>Eighth of the sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of attention (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention by position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run has no attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose or train a run with attention turned on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run is still training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure can be computed once it has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These items have no answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure compares right and wrong endings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where in a sentence does attention fall?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure 2 of Cai et al.: the share of attention on each eighth of the plot’s sentences, for right and for wrong endings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right endings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong endings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uniform</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Mean and 95% interval over %Ln item(s). A word that straddles two eighths is divided between them.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>epilogue::ProjectPage</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a number to list the items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endings alone give</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best run that never reads the plot, with its 95% interval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times tested on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts deleted runs too. The more often a test set is looked at, the less its best figure means.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is read-only. You can browse it, or save a copy to work in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as you work in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, held out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 (corpus)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No datasets yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported files are listed here with their sizes. To look around first, add 400 model-written sample items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the Sample</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::ResultsPage</name>
    <message>
        <source>Views of the results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy (%) with its 95% interval. Hatched: without the plot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy of each system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Published figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Predictions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reproduce the Papers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Published</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page compares every run, rule, study and imported prediction on the same items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These items have no answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Stories…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import the items first, and then the predictions for them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predictions for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did the model read the plots?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If not, it counts as an ending-only system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole Stories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endings Only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::RuleDialog</name>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words or phrases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A regular expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ending with fewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ending with more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Look for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Prefer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hated, decided to, instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It tells no item’s endings apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies to %1 of the items.
Overall: %2
Where it applies: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::RuleSourcesBar</name>
    <message>
        <source>Sentiment analyser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corpus for the trigram rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trigrams from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VADER lexicon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pretrained DistilBERT…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train on the Sentiment Treebank…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No corpus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a corpus for these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adding a sentiment analyser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step 1 of 2: Stanford Sentiment Treebank Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step 2 of 2: Word Vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training a sentiment analyser</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::RulesTab</name>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of items whose endings it tells apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On all items, with its 95% interval. A tie earns its share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it applies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ρ with run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spearman’s correlation with the selected run’s scores, over all endings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy (%) with its 95% interval. Hatched: models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules against chance and the ending-only models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Rule…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word Lists…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the rule “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slices that were saved from it stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::RunCharts</name>
    <message>
        <source>Curves to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held-out accuracy (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held-out accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean and range of folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean and range of seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each fold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chance</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::RunController</name>
    <message>
        <source>Train Without It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept in, they inflate the test accuracy, and the result is marked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::RunDetails</name>
    <message>
        <source>Copy its command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best: fold %1, epoch %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::RunList</name>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With its 95% interval. Optimistic, since the same items chose each fold’s epoch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best fold on the test set, with its 95% interval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select several to overlay them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused at %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running, %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop %1 of weights?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curves, predictions and accuracies stay. Nothing new can then be scored or explained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Delete %n run(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Curves, weights and predictions go too. This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::ScoringPrompt</name>
    <message>
        <source>This run has not scored this dataset. Each scoring is logged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::SelectionBar</name>
    <message>
        <source>Dataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None trained yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::SimilarBar</name>
    <message>
        <source>Find Similar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unrank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank the list by how close in meaning each story is to the current one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranked by likeness to this item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cosine %L1 with row %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding similar stories</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::StagesTab</name>
    <message>
        <source>Skip-thought step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step of each layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squared error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step of the whole stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self-training step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KL divergence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed cluster (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::StoriesPage</name>
    <message>
        <source>Items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as Slice…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Slice…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in Attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No stories yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page lists a dataset’s items, to search, filter, sort and save as slices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Stories…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln item(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No item matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words are matched whole. End one with * to match its beginning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the Filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Save %Ln item(s) as a slice</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Delete the slice “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its items stay in the dataset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::StoryEditor</name>
    <message>
        <source>Plot, one sentence to a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endings, one to a line</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::StoryPanel</name>
    <message>
        <source>This story’s arc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as rise and fall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new clustering can be seeded from the stories that you label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a story to see its clusters and its nearest neighbours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where each ending puts it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Membership</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest stories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::StoryTab</name>
    <message>
        <source>Back to the Original</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Story</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score a story of your own. Edits never change the dataset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This story cannot be scored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a story below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is scored as soon as it has an ending.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::StudyPage</name>
    <message>
        <source>Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of the study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before the plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Participants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against Systems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Study…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask people to choose endings without the plot, here or remotely, and compare them with models and rules on the same items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No study yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design a Study…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A study needs items with answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Stories…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People get %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answers yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1, on %Ln item(s) of %2. Of these, %3 have the planned answers (%4).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Study %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Delete “%1” and its %Ln answer(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export All Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln answer(s) to %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>epilogue::TrainForm</name>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides the folds and the initial weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queues one run for each of this many consecutive seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many runs train side by side on the CPU. They share the cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None with answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scored once, at the end, and logged. Choose settings by held-out accuracy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;tories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Train on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;est on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Corpus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds to run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New clustering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::TrainPage</name>
    <message>
        <source>The form now holds that run’s settings. Change what you like, then press Start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run’s loss and held-out accuracy are drawn here as it trains. The form’s defaults are a good first run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to train on yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training curves are drawn here. Models need items with answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Stories…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::TrialView</name>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note (N to write, Enter when done)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional, before you choose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here is the story. Which is the real ending?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which is the real ending?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::ViewChoice</name>
    <message>
        <source>What the colours show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word removal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All heads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::WelcomePage</name>
    <message>
        <source>Open the &amp;Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epilogue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is a story benchmark solved by understanding, or by its endings alone?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look around first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample project has 400 model-written items. Train a model on them, then read its attention. Nothing is downloaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work on your own data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project is one file that holds your datasets, runs and predictions. You can also drop Story Cloze or ROCStories files here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::WordListsDialog</name>
    <message>
        <source>Negation words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentiment valences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word Lists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dull -1.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separated by commas. They also reverse the sentiment of the next three tokens. Leave it empty for the list of Cai et al.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A word and a number on each line, to add to VADER’s lexicon or to overrule it. Its own run from -4 to 4.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>epilogue::Workbench</name>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
