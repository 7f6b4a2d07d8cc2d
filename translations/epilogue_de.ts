<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>epilogue</name>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 MB.</source>
        <translation>%1 überschreitet die Grenze von %2 MB.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>%1 is a zip archive or a workbook. Unpack it, or save the sheet as CSV.</source>
        <translation>%1 ist ein Zip-Archiv oder eine Arbeitsmappe. Entpacken Sie die Datei, oder speichern Sie das Blatt als CSV.</translation>
    </message>
    <message>
        <source>%1 is compressed with gzip. Unpack it first.</source>
        <translation>%1 ist mit gzip komprimiert. Entpacken Sie die Datei zuerst.</translation>
    </message>
    <message>
        <source>%1 is an Excel workbook in the old format, or one with a password. Save it as xlsx or CSV.</source>
        <translation>%1 ist eine Excel-Mappe im alten Format oder mit Passwort. Speichern Sie sie als xlsx oder CSV.</translation>
    </message>
    <message>
        <source>%1 is a database, not a text file.</source>
        <translation>%1 ist eine Datenbank, keine Textdatei.</translation>
    </message>
    <message>
        <source>%1 holds no “%2”. It holds: %3.</source>
        <translation>%1 enthält kein „%2“, sondern: %3.</translation>
    </message>
    <message>
        <source>%1 unpacks to over the limit of %2 times its size, or of %3 GB.</source>
        <translation>%1 überschreitet entpackt die Grenze des %2-Fachen seiner Größe oder von %3 GB.</translation>
    </message>
    <message>
        <source>%1 is damaged: its checksum is wrong.</source>
        <translation>%1 ist beschädigt: Die Prüfsumme stimmt nicht.</translation>
    </message>
    <message>
        <source>A file within %1 is over the limit of %2 MB.</source>
        <translation>Eine Datei in %1 überschreitet die Grenze von %2 MB.</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete, and cannot be unpacked: %2.</source>
        <translation>%1 ist beschädigt oder unvollständig und lässt sich nicht entpacken: %2.</translation>
    </message>
    <message>
        <source>Cannot pack the file: %1.</source>
        <translation>Die Datei lässt sich nicht packen: %1.</translation>
    </message>
    <message>
        <source>With own=0 and others=0 there is no wrong ending to learn from.</source>
        <translation>Mit own=0 und others=0 gibt es kein falsches Ende zum Lernen.</translation>
    </message>
    <message>
        <source>The corpus has no story of two or more sentences.</source>
        <translation>Das Korpus hat keine Geschichte mit zwei oder mehr Sätzen.</translation>
    </message>
    <message>
        <source>The stored sentence vectors are damaged.</source>
        <translation>Die gespeicherten Satzvektoren sind beschädigt.</translation>
    </message>
    <message>
        <source>Learns from a corpus alone to tell a story’s ending from its other sentences, and from other stories’ endings.</source>
        <translation>Lernt allein aus einem Korpus, das Ende einer Geschichte von ihren übrigen Sätzen und von fremden Enden zu unterscheiden.</translation>
    </message>
    <message>
        <source>Sentence encoder</source>
        <translation>Satz-Encoder</translation>
    </message>
    <message>
        <source>The model that turns sentences into vectors. It stays frozen.</source>
        <translation>Das Modell, das Sätze in Vektoren verwandelt. Es bleibt eingefroren.</translation>
    </message>
    <message>
        <source>From its plot</source>
        <translation>Aus der Handlung</translation>
    </message>
    <message>
        <source>Wrong endings for each story that are sentences of its own plot.</source>
        <translation>Falsche Enden je Geschichte, die Sätze ihrer eigenen Handlung sind.</translation>
    </message>
    <message>
        <source>From other stories</source>
        <translation>Aus anderen Geschichten</translation>
    </message>
    <message>
        <source>Wrong endings for each story that end other stories.</source>
        <translation>Falsche Enden je Geschichte, die andere Geschichten beenden.</translation>
    </message>
    <message>
        <source>Hidden size</source>
        <translation>Schichtgröße</translation>
    </message>
    <message>
        <source>The number of units in each hidden layer.</source>
        <translation>Die Zahl der Einheiten in jeder verborgenen Schicht.</translation>
    </message>
    <message>
        <source>The share of a sentence vector’s values that is zeroed in training.</source>
        <translation>Der Anteil der Werte eines Satzvektors, der im Training auf null gesetzt wird.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>Adam’s step size.</source>
        <translation>Die Schrittweite von Adam.</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>Dropout</translation>
    </message>
    <message>
        <source>Corpus negatives</source>
        <translation>Korpus-Negative</translation>
    </message>
    <message>
        <source>Passes over the corpus. The training set is not learned from, and only chooses the best one.</source>
        <translation>Durchgänge durch das Korpus. Aus der Trainingsmenge wird nicht gelernt; sie wählt nur den besten aus.</translation>
    </message>
    <message>
        <source>The stored weights are damaged: %1.</source>
        <translation>Die gespeicherten Gewichte sind beschädigt: %1.</translation>
    </message>
    <message>
        <source>Counting words</source>
        <translation>Wörter werden gezählt</translation>
    </message>
    <message>
        <source>Compares plot and ending by cosine, through two towers over letter trigrams that learn from a corpus.</source>
        <translation>Vergleicht Handlung und Ende per Kosinus, mit zwei Türmen über Buchstaben-Trigrammen, die aus einem Korpus lernen.</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>Stories in each step. Each one’s ending is a wrong one for the others.</source>
        <translation>Geschichten je Schritt. Das Ende einer jeden ist ein falsches für die anderen.</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <translation>Schärfe</translation>
    </message>
    <message>
        <source>The cosines are multiplied by this before the softmax.</source>
        <translation>Damit werden die Kosinuswerte vor dem Softmax multipliziert.</translation>
    </message>
    <message>
        <source>A table of choices or scores, or a log of lm-evaluation-harness, Inspect, HELM or lighteval.</source>
        <translation>Eine Tabelle mit Wahlen oder Punktwerten oder ein Protokoll von lm-evaluation-harness, Inspect, HELM oder lighteval.</translation>
    </message>
    <message>
        <source>A model that does not read the plot counts as an ending-only system.</source>
        <translation>Ein Modell, das die Handlung nicht liest, zählt als System nur mit Enden.</translation>
    </message>
    <message>
        <source>Whether the model has learned from other text.</source>
        <translation>Ob das Modell aus anderem Text gelernt hat.</translation>
    </message>
    <message>
        <source>The number that stands for the first ending in the file.</source>
        <translation>Die Zahl, die in der Datei für das erste Ende steht.</translation>
    </message>
    <message>
        <source>Model in the file</source>
        <translation>Modell in der Datei</translation>
    </message>
    <message>
        <source>The column, filter or epoch, where the file has several.</source>
        <translation>Die Spalte, der Filter oder die Epoche, falls die Datei mehrere hat.</translation>
    </message>
    <message>
        <source>Endings alone: %1</source>
        <translation>Nur die Enden: %1</translation>
    </message>
    <message>
        <source>A and B are the same stories.</source>
        <translation>A und B sind dieselben Geschichten.</translation>
    </message>
    <message>
        <source>One of the two has no stories.</source>
        <translation>Eine der beiden Seiten hat keine Geschichten.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Maß</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Arc: %1</source>
        <translation>Bogen: %1</translation>
    </message>
    <message>
        <source>Theme: %1</source>
        <translation>Thema: %1</translation>
    </message>
    <message>
        <source>No share of a phrase, an arc or a theme differs reliably between A and B.</source>
        <translation>Kein Anteil einer Wendung, eines Bogens oder eines Themas unterscheidet sich verlässlich zwischen A und B.</translation>
    </message>
    <message numerus="yes">
        <source>A and B differ reliably in %Ln of the shares below. ▲ marks the higher one.</source>
        <translation>
            <numerusform>A und B unterscheiden sich verlässlich in %Ln der Anteile unten. ▲ markiert den höheren.</numerusform>
            <numerusform>A und B unterscheiden sich verlässlich in %Ln der Anteile unten. ▲ markiert den höheren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Accuracies are not tested: compare their 95% intervals.</source>
        <translation>Genauigkeiten werden nicht getestet: Vergleichen Sie ihre 95-%-Intervalle.</translation>
    </message>
    <message>
        <source>%1 is taken without the stories of %2.</source>
        <translation>%1 zählt ohne die Geschichten von %2.</translation>
    </message>
    <message>
        <source>For lm-evaluation-harness. acc_norm divides each likelihood by the ending’s length.</source>
        <translation>Für lm-evaluation-harness. acc_norm teilt jede Likelihood durch die Länge des Endes.</translation>
    </message>
    <message>
        <source>Unanswered items</source>
        <translation>Unbeantwortete Aufgaben</translation>
    </message>
    <message>
        <source>Items that the model was given, and chose no ending for.</source>
        <translation>Aufgaben, die das Modell erhielt und für die es kein Ende wählte.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Count as wrong</source>
        <translation>Als falsch zählen</translation>
    </message>
    <message>
        <source>Choose the file that holds the predictions.</source>
        <translation>Wählen Sie die Datei mit den Vorhersagen.</translation>
    </message>
    <message>
        <source>Imported predictions are of one dataset, and cannot score a test set.</source>
        <translation>Importierte Vorhersagen gelten für einen Datensatz und können keine Testmenge bewerten.</translation>
    </message>
    <message>
        <source>Reads another model’s predictions for a dataset, so that it joins every comparison.</source>
        <translation>Liest die Vorhersagen eines anderen Modells für einen Datensatz, damit es an jedem Vergleich teilnimmt.</translation>
    </message>
    <message>
        <source>Cite the model that made them.</source>
        <translation>Zitieren Sie das Modell, von dem sie stammen.</translation>
    </message>
    <message>
        <source>Reading predictions</source>
        <translation>Vorhersagen werden gelesen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Reads the plot</source>
        <translation>Liest die Handlung</translation>
    </message>
    <message>
        <source>Pretrained</source>
        <translation>Vortrainiert</translation>
    </message>
    <message>
        <source>First ending</source>
        <translation>Erstes Ende</translation>
    </message>
    <message>
        <source>The name of a slice, or FIELD=VALUE, to map by itself. Empty maps all stories.</source>
        <translation>Der Name eines Ausschnitts oder FELD=WERT, um nur diesen zu kartieren. Leer kartiert alle Geschichten.</translation>
    </message>
    <message>
        <source>What stands for a story.</source>
        <translation>Was für eine Geschichte steht.</translation>
    </message>
    <message>
        <source>A sentence encoder. auto is MiniLM, which knows English only.</source>
        <translation>Ein Satz-Encoder. auto ist MiniLM, das nur Englisch kann.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Mask names</source>
        <translation>Namen maskieren</translation>
    </message>
    <message>
        <source>Personal names and pronouns become forms of “they”, so that themes do not follow the narrator. English only.</source>
        <translation>Personennamen und Pronomen werden zu Formen von „they“, damit die Themen nicht der Erzählperson folgen. Nur Englisch.</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>The number on the first level. 0 takes 10, or fewer for under 1,000 stories.</source>
        <translation>Die Zahl auf der ersten Ebene. 0 nimmt 10, bei unter 1.000 Geschichten weniger.</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>How many clusterings of random halves each consensus is drawn from.</source>
        <translation>Aus wie vielen Clusterungen zufälliger Hälften jeder Konsens entsteht.</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Counting events</source>
        <translation>Ereignisse werden gezählt</translation>
    </message>
    <message>
        <source>No two events occur together often enough. The corpus is too small, or not English in the past tense.</source>
        <translation>Keine zwei Ereignisse kommen oft genug gemeinsam vor. Das Korpus ist zu klein oder nicht Englisch in der Vergangenheitsform.</translation>
    </message>
    <message>
        <source>Events are verbs in the past tense, found by their form. That stands in for a parser.</source>
        <translation>Ereignisse sind Verben in der Vergangenheitsform, erkannt an ihrer Form. Das ersetzt einen Parser.</translation>
    </message>
    <message>
        <source>Takes the ending whose events most often follow the plot’s in a corpus, by summed PMI.</source>
        <translation>Nimmt das Ende, dessen Ereignisse im Korpus am häufigsten denen der Handlung folgen, nach summierter PMI.</translation>
    </message>
    <message>
        <source>Least count</source>
        <translation>Mindestanzahl</translation>
    </message>
    <message>
        <source>A pair of events in fewer stories scores 0.</source>
        <translation>Ein Ereignispaar in weniger Geschichten zählt 0.</translation>
    </message>
    <message>
        <source>Narrative chains</source>
        <translation>Erzählketten</translation>
    </message>
    <message>
        <source>The most tokens that a shared n-gram has.</source>
        <translation>Die Höchstzahl der Token in einem gemeinsamen n-Gramm.</translation>
    </message>
    <message>
        <source>Takes the ending that shares most n-grams with the plot, by smoothed BLEU.</source>
        <translation>Nimmt das Ende, das die meisten N-Gramme mit der Handlung teilt, nach geglättetem BLEU.</translation>
    </message>
    <message>
        <source>Longest n-gram</source>
        <translation>Längstes N-Gramm</translation>
    </message>
    <message>
        <source>N-gram overlap</source>
        <translation>N-Gramm-Überlappung</translation>
    </message>
    <message>
        <source>The project has no Treebank analyser “%1”. The option analyser takes: %2.</source>
        <translation>Das Projekt hat keinen Treebank-Analysator „%1“. Die Option analyser erlaubt: %2.</translation>
    </message>
    <message>
        <source>Takes the ending whose sentiment is closest to the plot’s.</source>
        <translation>Nimmt das Ende, dessen Stimmung der Handlung am nächsten ist.</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>The mean of the plot’s sentences, or its last one.</source>
        <translation>Das Mittel der Sätze der Handlung oder ihr letzter Satz.</translation>
    </message>
    <message>
        <source>The whole plot</source>
        <translation>Der ganzen Handlung</translation>
    </message>
    <message>
        <source>The last sentence</source>
        <translation>Dem letzten Satz</translation>
    </message>
    <message>
        <source>Analyser</source>
        <translation>Analysator</translation>
    </message>
    <message>
        <source>vader, or as in the paper a Treebank analyser that was trained in this project.</source>
        <translation>vader oder, wie im Artikel, ein in diesem Projekt trainierter Treebank-Analysator.</translation>
    </message>
    <message>
        <source>Sentiment distance, whole plot</source>
        <translation>Stimmungsabstand, ganze Handlung</translation>
    </message>
    <message>
        <source>Sentiment distance, last sentence</source>
        <translation>Stimmungsabstand, letzter Satz</translation>
    </message>
    <message>
        <source>features=%1 learns from a corpus. Choose one.</source>
        <translation>features=%1 lernt aus einem Korpus. Wählen Sie eines.</translation>
    </message>
    <message>
        <source>Takes the ending whose mean word vector is closest to the plot’s.</source>
        <translation>Nimmt das Ende, dessen mittlerer Wortvektor dem der Handlung am nächsten ist.</translation>
    </message>
    <message>
        <source>Word vectors</source>
        <translation>Wortvektoren</translation>
    </message>
    <message>
        <source>GloVe 6B 300d, or vectors from a file or a transformer.</source>
        <translation>GloVe 6B 300d oder Vektoren aus einer Datei oder einem Transformer.</translation>
    </message>
    <message>
        <source>From RoBERTa</source>
        <translation>Aus RoBERTa</translation>
    </message>
    <message>
        <source>Word-vector similarity</source>
        <translation>Wortvektor-Ähnlichkeit</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>Vektoren</translation>
    </message>
    <message>
        <source>What stands for each sentence. TF-IDF and trained skip-thoughts need a corpus.</source>
        <translation>Was für jeden Satz steht. TF-IDF und trainierte Skip-Thoughts brauchen ein Korpus.</translation>
    </message>
    <message>
        <source>Takes the ending whose sentence vector is closest to the mean of the plot’s.</source>
        <translation>Nimmt das Ende, dessen Satzvektor dem Mittel der Handlung am nächsten ist.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>The encoder or the skip-thought folder. auto is MiniLM.</source>
        <translation>Der Encoder oder der Skip-Thought-Ordner. auto ist MiniLM.</translation>
    </message>
    <message>
        <source>Sentence similarity, %1</source>
        <translation>Satzähnlichkeit, %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) left</source>
        <translation>
            <numerusform>%Ln Aufgabe übrig</numerusform>
            <numerusform>%Ln Aufgaben übrig</numerusform>
        </translation>
    </message>
    <message>
        <source>Filtering needs at least %1 labelled items with different plots.</source>
        <translation>Zum Filtern sind mindestens %1 Aufgaben mit Lösung und verschiedener Handlung nötig.</translation>
    </message>
    <message>
        <source>%1 after AFLite (%2)</source>
        <translation>%1 nach AFLite (%2)</translation>
    </message>
    <message>
        <source>AFLite found it predictable from its endings.</source>
        <translation>AFLite fand sie aus den Enden vorhersagbar.</translation>
    </message>
    <message>
        <source>AFLite takes only items with an answer.</source>
        <translation>AFLite nimmt nur Aufgaben mit Lösung.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1, reversed</source>
        <translation>%1, umgekehrt</translation>
    </message>
    <message>
        <source>The opposite of the rule “%1”: it guesses among the endings that score lowest there</source>
        <translation>Das Gegenteil der Regel „%1“: Es rät unter den Enden, die dort am niedrigsten abschneiden</translation>
    </message>
    <message>
        <source>Of the words and bigrams that pass the corrected test, the one that gains most items over guessing</source>
        <translation>Von den Wörtern und Bigrammen, die den korrigierten Test bestehen, das mit dem größten Gewinn an Aufgaben gegenüber dem Raten</translation>
    </message>
    <message>
        <source>“%1” in right endings</source>
        <translation>„%1“ in richtigen Enden</translation>
    </message>
    <message>
        <source>“%1” in wrong endings</source>
        <translation>„%1“ in falschen Enden</translation>
    </message>
    <message>
        <source>new ⚠</source>
        <translation>neu ⚠</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>verschwunden</translation>
    </message>
    <message>
        <source>still there</source>
        <translation>noch da</translation>
    </message>
    <message>
        <source>These items have no answers, so their endings cannot be audited.</source>
        <translation>Diese Aufgaben haben keine Lösungen, daher lassen sich ihre Enden nicht prüfen.</translation>
    </message>
    <message>
        <source>They can still be checked for leaks and flaws.</source>
        <translation>Auf Lecks und Mängel lassen sie sich dennoch prüfen.</translation>
    </message>
    <message>
        <source>These items cannot be judged: their endings are only letters.</source>
        <translation>Diese Aufgaben lassen sich nicht beurteilen: Ihre Enden sind nur Buchstaben.</translation>
    </message>
    <message>
        <source>Import them with the options’ texts as the endings.</source>
        <translation>Importieren Sie sie mit den Texten der Optionen als Enden.</translation>
    </message>
    <message>
        <source>There are too few items for a verdict.</source>
        <translation>Für ein Urteil gibt es zu wenige Aufgaben.</translation>
    </message>
    <message>
        <source>Options alone give %1 (chance %2), which guessing could do.</source>
        <translation>Die Optionen allein ergeben %1 (Zufall %2), was auch Raten erreichen könnte.</translation>
    </message>
    <message>
        <source>Endings alone give %1 (chance %2), which guessing could do.</source>
        <translation>Die Enden allein ergeben %1 (Zufall %2), was auch Raten schaffen könnte.</translation>
    </message>
    <message>
        <source>Options alone give %1 (chance %2).</source>
        <translation>Die Optionen allein ergeben %1 (Zufall %2).</translation>
    </message>
    <message>
        <source>Endings alone give %1 (chance %2).</source>
        <translation>Die Enden allein ergeben %1 (Zufall %2).</translation>
    </message>
    <message>
        <source>Options alone give %1 (chance %2): they mislead, as after too much filtering.</source>
        <translation>Die Optionen allein ergeben %1 (Zufall %2): Sie führen in die Irre, wie nach zu starkem Filtern.</translation>
    </message>
    <message>
        <source>Endings alone give %1 (chance %2): they mislead, as after too much filtering.</source>
        <translation>Die Enden allein ergeben %1 (Zufall %2): Sie führen in die Irre, wie nach zu starkem Filtern.</translation>
    </message>
    <message>
        <source>That run was trained on “%1”, not cross-validated on these items.</source>
        <translation>Dieser Lauf wurde auf „%1“ trainiert, nicht auf diesen Aufgaben kreuzvalidiert.</translation>
    </message>
    <message>
        <source>It saw a random sample of the %1 items.</source>
        <translation>Sie sah eine Zufallsstichprobe der %1 Aufgaben.</translation>
    </message>
    <message numerus="yes">
        <source>No rule or word decides the verdict, though the laxer scan for cues lists %n.</source>
        <translation>
            <numerusform>Keine Regel und kein Wort entscheidet das Urteil, doch die großzügigere Suche nennt %n Hinweis.</numerusform>
            <numerusform>Keine Regel und kein Wort entscheidet das Urteil, doch die großzügigere Suche nennt %n Hinweise.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cue accounts for the whole gap to chance.</source>
        <translation>Dieser Hinweis erklärt den ganzen Abstand zum Zufall.</translation>
    </message>
    <message>
        <source>That cue gives %1, which is %2 of the gap to chance.</source>
        <translation>Dieser Hinweis ergibt %1, also %2 des Abstands zum Zufall.</translation>
    </message>
    <message>
        <source>All the named rules and words together account for the whole gap.</source>
        <translation>Alle genannten Regeln und Wörter zusammen erklären den ganzen Abstand.</translation>
    </message>
    <message>
        <source>All the named rules and words together give %1, or %2 of the gap.</source>
        <translation>Alle benannten Regeln und Wörter zusammen ergeben %1, also %2 des Abstands.</translation>
    </message>
    <message>
        <source>A surer cue is %1, which is right on %2 of the %3 items where it applies.</source>
        <translation>Ein sichererer Hinweis ist %1; er trifft bei %2 der %3 Aufgaben zu, bei denen er greift.</translation>
    </message>
    <message>
        <source>This is a lower bound: the quick probe is weak, and a deeper audit may find much more.</source>
        <translation>Das ist eine Untergrenze: Die schnelle Sonde ist schwach, und eine tiefere Prüfung kann weit mehr finden.</translation>
    </message>
    <message>
        <source>This is a lower bound: a larger model with more items to learn from may find more.</source>
        <translation>Das ist eine Untergrenze: Ein größeres Modell mit mehr Trainingsaufgaben kann mehr finden.</translation>
    </message>
    <message>
        <source>No rule or word stands out.</source>
        <translation>Keine Regel und kein Wort fällt auf.</translation>
    </message>
    <message>
        <source>Allowing for all that was tried, %1.</source>
        <translation>Unter Berücksichtigung aller Versuche ist %1.</translation>
    </message>
    <message>
        <source>Some items are alike or mirrored, so they count as %1.</source>
        <translation>Manche Aufgaben sind ähnlich oder gespiegelt, daher zählen sie als %1.</translation>
    </message>
    <message>
        <source>The audit tried %1. It would find a rule or word that gives %2 four times in five.</source>
        <translation>Die Prüfung versuchte %1. Eine Regel oder ein Wort mit %2 fände sie in vier von fünf Fällen.</translation>
    </message>
    <message>
        <source>The quick probe is weak, and a deeper audit may find subtler cues.</source>
        <translation>Die schnelle Sonde ist schwach, und eine tiefere Prüfung kann feinere Hinweise finden.</translation>
    </message>
    <message>
        <source>Their answers are unevenly spread, though. %1: %2.</source>
        <translation>Ihre Antworten sind allerdings ungleich verteilt. %1: %2.</translation>
    </message>
    <message>
        <source>Items with the same plot, or with nearly the same text, count as one.</source>
        <translation>Aufgaben mit derselben Handlung oder fast demselben Text zählen als eine.</translation>
    </message>
    <message>
        <source>Strongest cue: %1.</source>
        <translation>Stärkster Hinweis: %1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Applying rules</source>
        <translation>Regeln werden angewendet</translation>
    </message>
    <message>
        <source>%1, held out</source>
        <translation>%1, zurückgehalten</translation>
    </message>
    <message>
        <source>Optimistic, since the same items chose each fold’s epoch</source>
        <translation>Optimistisch, da dieselben Aufgaben die Epoche jedes Folds bestimmt haben</translation>
    </message>
    <message>
        <source>Trained on “%1”, and only tested on these items</source>
        <translation>Auf „%1“ trainiert und auf diesen Aufgaben nur getestet</translation>
    </message>
    <message>
        <source>Over a tenth of its answers were unreadable, and count as wrong.</source>
        <translation>Über ein Zehntel seiner Antworten war unlesbar und zählt als falsch.</translation>
    </message>
    <message numerus="yes">
        <source>It has not scored the %Ln item(s) that this version changed.</source>
        <translation>
            <numerusform>Er hat die %Ln Aufgabe, die diese Version geändert hat, nicht bewertet.</numerusform>
            <numerusform>Er hat die %Ln Aufgaben, die diese Version geändert hat, nicht bewertet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The project could not keep this audit, since it is read-only, busy or on a full disk.</source>
        <translation>Das Projekt konnte diese Prüfung nicht speichern, da es schreibgeschützt, belegt oder auf einem vollen Datenträger ist.</translation>
    </message>
    <message>
        <source>%1, together with how often each place holds the right ending</source>
        <translation>%1, zusammen damit, wie oft das richtige Ende an jeder Stelle steht</translation>
    </message>
    <message>
        <source>%1 with position</source>
        <translation>%1 mit Position</translation>
    </message>
    <message>
        <source>The rules and the style features together, cross-validated on these items in %1 folds</source>
        <translation>Regeln und Stilmerkmale zusammen, auf diesen Aufgaben in %1 Folds kreuzvalidiert</translation>
    </message>
    <message>
        <source>The style probe with frozen features of %1, cross-validated on these items in %2 folds</source>
        <translation>Die Stil-Sonde mit eingefrorenen Merkmalen von %1, auf diesen Aufgaben in %2 Folds kreuzvalidiert</translation>
    </message>
    <message>
        <source>The pretrained probe and a fine-tuned %1 together, cross-validated on these items in %2 folds</source>
        <translation>Die vortrainierte Sonde zusammen mit einem feinabgestimmten %1, auf diesen Aufgaben in %2 Folds kreuzvalidiert</translation>
    </message>
    <message>
        <source>Style probe</source>
        <translation>Stil-Sonde</translation>
    </message>
    <message>
        <source>Pretrained probe</source>
        <translation>Vortrainierte Sonde</translation>
    </message>
    <message>
        <source>Fine-tuned probe</source>
        <translation>Feinabgestimmte Sonde</translation>
    </message>
    <message>
        <source>%1, on a random sample of %2 of the %3</source>
        <translation>%1, auf einer Zufallsstichprobe von %2 der %3</translation>
    </message>
    <message>
        <source>The rule takes too long on these items. Simplify it.</source>
        <translation>Die Regel braucht auf diesen Aufgaben zu lange. Vereinfachen Sie sie.</translation>
    </message>
    <message>
        <source>Looking for leaks</source>
        <translation>Lecks werden gesucht</translation>
    </message>
    <message>
        <source>Scanning for cues</source>
        <translation>Hinweise werden gesucht</translation>
    </message>
    <message>
        <source>The pattern is not valid at character %1: %2.</source>
        <translation>Das Muster ist bei Zeichen %1 ungültig: %2.</translation>
    </message>
    <message>
        <source>The pattern may not start with a PCRE2 setting or end in a comment.</source>
        <translation>Das Muster darf nicht mit einer PCRE2-Einstellung beginnen oder mit einem Kommentar enden.</translation>
    </message>
    <message>
        <source>The pattern takes too many steps on “%1”. Avoid a repeat inside a repeat, such as (a+)+.</source>
        <translation>Das Muster braucht bei „%1“ zu viele Schritte. Vermeiden Sie verschachtelte Wiederholungen wie (a+)+.</translation>
    </message>
    <message>
        <source>“%1” is nothing that a rule can count.</source>
        <translation>„%1“ kann eine Regel nicht zählen.</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>punctuation marks</source>
        <translation>Satzzeichen</translation>
    </message>
    <message>
        <source>capitalised words</source>
        <translation>großgeschriebenen Wörtern</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>The rule has nothing to look for yet.</source>
        <translation>Die Regel hat noch nichts, wonach sie suchen kann.</translation>
    </message>
    <message>
        <source>matches of %1</source>
        <translation>Treffern für %1</translation>
    </message>
    <message>
        <source>of: %1</source>
        <translation>von: %1</translation>
    </message>
    <message>
        <source>Prefers the ending with more %1</source>
        <translation>Bevorzugt das Ende mit mehr %1</translation>
    </message>
    <message>
        <source>Prefers the ending with fewer %1</source>
        <translation>Bevorzugt das Ende mit weniger %1</translation>
    </message>
    <message>
        <source>%1 is not a classifier whose labels are negative, positive and perhaps neutral.</source>
        <translation>%1 ist kein Klassifikator mit den Klassen negativ, positiv und eventuell neutral.</translation>
    </message>
    <message>
        <source>The weights of %1 have changed since it was added as an analyser.</source>
        <translation>Die Gewichte von %1 haben sich geändert, seit es als Analysator hinzugefügt wurde.</translation>
    </message>
    <message>
        <source>Its probability of being positive is cut into five classes.</source>
        <translation>Seine Wahrscheinlichkeit für positiv wird in fünf Klassen geteilt.</translation>
    </message>
    <message>
        <source>Classifying the endings’ sentiment</source>
        <translation>Die Stimmung der Enden wird bestimmt</translation>
    </message>
    <message>
        <source>The corpus has only %1 of the endings’ tokens. It is too small, or in another language.</source>
        <translation>Das Korpus kennt nur %1 der Token der Enden. Es ist zu klein oder in einer anderen Sprache.</translation>
    </message>
    <message>
        <source>Sentiment</source>
        <translation>Stimmung</translation>
    </message>
    <message>
        <source>What scores each sentence: VADER’s lexicon, which is quick, or a classifier, which is better. pretrained is DistilBERT, trained on SST-2. Both know English only.</source>
        <translation>Was jeden Satz bewertet: das schnelle VADER-Lexikon oder ein besserer Klassifikator. pretrained ist DistilBERT, trainiert auf SST-2. Beide können nur Englisch.</translation>
    </message>
    <message>
        <source>Lexicon</source>
        <translation>Lexikon</translation>
    </message>
    <message>
        <source>Pretrained classifier</source>
        <translation>Vortrainierter Klassifikator</translation>
    </message>
    <message>
        <source>These stories do not seem to be English, and the lexicon is, so their arcs mean little.</source>
        <translation>Diese Geschichten scheinen nicht englisch zu sein, das Lexikon aber schon. Ihre Bögen sagen daher wenig.</translation>
    </message>
    <message>
        <source>Prefers the more positive ending, by %1. %2</source>
        <translation>Bevorzugt das positivere Ende, nach %1. %2</translation>
    </message>
    <message>
        <source>Prefers the more positive ending, by the VADER lexicon</source>
        <translation>Bevorzugt das positivere Ende, nach dem VADER-Lexikon</translation>
    </message>
    <message>
        <source>Its words are English, and these items do not seem to be. Edit the word lists to suit them.</source>
        <translation>Ihre Wörter sind englisch, diese Aufgaben anscheinend nicht. Passen Sie die Wortlisten an.</translation>
    </message>
    <message>
        <source>Negation</source>
        <translation>Verneinung</translation>
    </message>
    <message>
        <source>shortest quarter</source>
        <translation>kürzestes Viertel</translation>
    </message>
    <message>
        <source>second quarter</source>
        <translation>zweites Viertel</translation>
    </message>
    <message>
        <source>third quarter</source>
        <translation>drittes Viertel</translation>
    </message>
    <message>
        <source>longest quarter</source>
        <translation>längstes Viertel</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Narrator</source>
        <translation>Erzählperson</translation>
    </message>
    <message>
        <source>Tense</source>
        <translation>Zeitform</translation>
    </message>
    <message>
        <source>Field “%1”</source>
        <translation>Feld „%1“</translation>
    </message>
    <message>
        <source>he</source>
        <translation>er</translation>
    </message>
    <message>
        <source>she</source>
        <translation>sie</translation>
    </message>
    <message>
        <source>I or we</source>
        <translation>ich oder wir</translation>
    </message>
    <message>
        <source>none of them</source>
        <translation>keine davon</translation>
    </message>
    <message>
        <source>past</source>
        <translation>Vergangenheit</translation>
    </message>
    <message>
        <source>present</source>
        <translation>Gegenwart</translation>
    </message>
    <message>
        <source>unclear</source>
        <translation>unklar</translation>
    </message>
    <message>
        <source>. The corpus is tiny, so its discounts are fixed</source>
        <translation>. Das Korpus ist winzig, daher sind die Abschläge fest</translation>
    </message>
    <message>
        <source>Prefers the ending that is likelier per token, by trigrams of %1</source>
        <translation>Bevorzugt das je Token wahrscheinlichere Ende, nach Trigrammen %1</translation>
    </message>
    <message numerus="yes">
        <source>The corpus holds the stories of %Ln item(s).</source>
        <translation>
            <numerusform>Das Korpus enthält die Geschichten von %Ln Aufgabe.</numerusform>
            <numerusform>Das Korpus enthält die Geschichten von %Ln Aufgaben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Trigrams of endings</source>
        <translation>Trigramme der Enden</translation>
    </message>
    <message>
        <source>the corpus’s endings</source>
        <translation>der Enden des Korpus</translation>
    </message>
    <message>
        <source>Trigrams of stories</source>
        <translation>Trigramme der Geschichten</translation>
    </message>
    <message>
        <source>the corpus’s whole stories</source>
        <translation>der ganzen Geschichten des Korpus</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Längstes</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Kürzestes</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>Ausreißer</translation>
    </message>
    <message>
        <source>Prefers the ending whose words are least like the other endings’</source>
        <translation>Bevorzugt das Ende, dessen Wörter denen der anderen am wenigsten ähneln</translation>
    </message>
    <message>
        <source>Most central</source>
        <translation>Zentralstes</translation>
    </message>
    <message>
        <source>Prefers the ending whose words are most like the other endings’</source>
        <translation>Bevorzugt das Ende, dessen Wörter denen der anderen am meisten ähneln</translation>
    </message>
    <message>
        <source>Middle number</source>
        <translation>Mittlere Zahl</translation>
    </message>
    <message>
        <source>Where every ending has a number, prefers the one in the middle by size</source>
        <translation>Bevorzugt, wo jedes Ende eine Zahl hat, die der Größe nach mittlere</translation>
    </message>
    <message>
        <source>Largest number</source>
        <translation>Größte Zahl</translation>
    </message>
    <message>
        <source>Where every ending has a number, prefers the largest</source>
        <translation>Bevorzugt, wo jedes Ende eine Zahl hat, die größte</translation>
    </message>
    <message>
        <source>All of the above</source>
        <translation>Alle genannten</translation>
    </message>
    <message>
        <source>Prefers “all of the above”, “both of these” and the like</source>
        <translation>Bevorzugt „all of the above“, „both of these“ und Ähnliches</translation>
    </message>
    <message>
        <source>None of the above</source>
        <translation>Keines der genannten</translation>
    </message>
    <message>
        <source>Prefers “none of the above”, “neither of these” and the like</source>
        <translation>Bevorzugt „none of the above“, „neither of these“ und Ähnliches</translation>
    </message>
    <message>
        <source>Absolutes</source>
        <translation>Absolute Wörter</translation>
    </message>
    <message>
        <source>Hedges</source>
        <translation>Abschwächungen</translation>
    </message>
    <message>
        <source>Recurring ending</source>
        <translation>Wiederkehrendes Ende</translation>
    </message>
    <message>
        <source>Prefers the ending that the most items offer</source>
        <translation>Bevorzugt das Ende, das die meisten Aufgaben anbieten</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Position %1</translation>
    </message>
    <message>
        <source>Prefers the first ending</source>
        <translation>Bevorzugt das erste Ende</translation>
    </message>
    <message>
        <source>Prefers ending %1</source>
        <translation>Bevorzugt Ende %1</translation>
    </message>
    <message>
        <source>Last position</source>
        <translation>Letzte Position</translation>
    </message>
    <message>
        <source>Prefers the last ending</source>
        <translation>Bevorzugt das letzte Ende</translation>
    </message>
    <message>
        <source>Word overlap</source>
        <translation>Wortüberlappung</translation>
    </message>
    <message>
        <source>Prefers the ending with the largest share of its content words in the plot</source>
        <translation>Bevorzugt das Ende, dessen Inhaltswörter zum größten Teil in der Handlung stehen</translation>
    </message>
    <message>
        <source>A or an</source>
        <translation>A oder an</translation>
    </message>
    <message>
        <source>Where the plot leads up to the ending with “a” or “an”, prefers one that agrees</source>
        <translation>Bevorzugt, wo die Handlung mit „a“ oder „an“ zum Ende führt, ein dazu passendes</translation>
    </message>
    <message>
        <source>Training a sentiment analyser needs at least %1 sentences.</source>
        <translation>Ein Stimmungsanalysator braucht zum Training mindestens %1 Sätze.</translation>
    </message>
    <message>
        <source>%1 has a vector for none of the words in the data.</source>
        <translation>%1 hat für keines der Wörter in den Daten einen Vektor.</translation>
    </message>
    <message numerus="yes">
        <source>Trained on %Ln sentence(s) with %1. Positive or negative, held out: %2.</source>
        <translation>
            <numerusform>Trainiert auf %Ln Satz mit %1. Positiv oder negativ, zurückgehalten: %2.</numerusform>
            <numerusform>Trainiert auf %Ln Sätzen mit %1. Positiv oder negativ, zurückgehalten: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 of the valences should be one word and a number, such as “dull -1.5”.</source>
        <translation>Zeile %1 der Valenzen sollte ein Wort und eine Zahl sein, etwa „dull -1.5“.</translation>
    </message>
    <message>
        <source>Describing the clusters</source>
        <translation>Die Cluster werden beschrieben</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Other seeds find much the same clusters (adjusted Rand %1).</source>
        <translation>Andere Seeds finden weitgehend dieselben Cluster (bereinigter Rand-Index %1).</translation>
    </message>
    <message>
        <source>Other seeds find other clusters (adjusted Rand %1), so these are one split among many.</source>
        <translation>Andere Seeds finden andere Cluster (bereinigter Rand-Index %1); dies ist eine Einteilung unter vielen.</translation>
    </message>
    <message>
        <source>Other seeds find these clusters only in part (adjusted Rand %1).</source>
        <translation>Andere Seeds finden diese Cluster nur zum Teil (bereinigter Rand-Index %1).</translation>
    </message>
    <message>
        <source>Deep clustering</source>
        <translation>Tiefes Clustering</translation>
    </message>
    <message>
        <source>Plain k-means</source>
        <translation>Einfaches k-means</translation>
    </message>
    <message>
        <source>Share of the stories in a cluster</source>
        <translation>Anteil der Geschichten in einem Cluster</translation>
    </message>
    <message>
        <source>Silhouette in the principal components</source>
        <translation>Silhouette in den Hauptkomponenten</translation>
    </message>
    <message>
        <source>Silhouette in its own embedding</source>
        <translation>Silhouette in der eigenen Einbettung</translation>
    </message>
    <message>
        <source>Adjusted Rand with other seeds</source>
        <translation>Bereinigter Rand-Index mit anderen Seeds</translation>
    </message>
    <message>
        <source>Adjusted Rand with plain k-means</source>
        <translation>Bereinigter Rand-Index mit einfachem k-means</translation>
    </message>
    <message>
        <source>Comparing with k-means</source>
        <translation>Vergleich mit k-means</translation>
    </message>
    <message>
        <source>This clustering is of a matrix of your own, so it has no vectors for other stories.</source>
        <translation>Dieses Clustering beruht auf Ihrer eigenen Matrix und hat daher keine Vektoren für andere Geschichten.</translation>
    </message>
    <message>
        <source>Run %1 has no finished map to place stories on.</source>
        <translation>Lauf %1 hat keine fertige Karte, auf die sich Geschichten setzen ließen.</translation>
    </message>
    <message>
        <source>The weights of run %1 were dropped, so it cannot place other stories.</source>
        <translation>Die Gewichte von Lauf %1 wurden verworfen, daher kann er keine anderen Geschichten einordnen.</translation>
    </message>
    <message>
        <source>Placing stories</source>
        <translation>Geschichten werden eingeordnet</translation>
    </message>
    <message>
        <source>“%1” does not seem to be English, so its themes and arcs here mean little.</source>
        <translation>„%1“ scheint nicht englisch zu sein, daher sagen seine Themen und Bögen hier wenig.</translation>
    </message>
    <message>
        <source>Run %1 has no clusters.</source>
        <translation>Lauf %1 hat keine Cluster.</translation>
    </message>
    <message>
        <source>Scoring the test set</source>
        <translation>Die Testmenge wird bewertet</translation>
    </message>
    <message>
        <source>Trying another seed</source>
        <translation>Ein anderer Seed wird versucht</translation>
    </message>
    <message>
        <source>With another seed: %1</source>
        <translation>Mit einem anderen Seed: %1</translation>
    </message>
    <message>
        <source>The loss became %1 at step %2 of its stage.</source>
        <translation>Der Verlust wurde in Schritt %2 seiner Phase zu %1.</translation>
    </message>
    <message>
        <source>Seeding needs from 1 to k = %1 different arcs, and this dataset’s stories have %2. Label them on the Clusters page.</source>
        <translation>Zum Starten sind 1 bis k = %1 verschiedene Bögen nötig; die Geschichten dieses Datensatzes haben %2. Markieren Sie sie auf der Seite Cluster.</translation>
    </message>
    <message numerus="yes">
        <source>Seeded from %n labelled stories.</source>
        <translation>
            <numerusform>Gestartet mit %n markierten Geschichte.</numerusform>
            <numerusform>Gestartet mit %n markierten Geschichten.</numerusform>
        </translation>
    </message>
    <message>
        <source>All stories have the same vector, once any dropped components are gone, so there is only one cluster.</source>
        <translation>Ohne die entfernten Komponenten haben alle Geschichten denselben Vektor, es gibt also nur ein Cluster.</translation>
    </message>
    <message>
        <source>Finding principal components</source>
        <translation>Hauptkomponenten werden bestimmt</translation>
    </message>
    <message>
        <source>Pretraining layer %1 of %2</source>
        <translation>Vortraining von Schicht %1 von %2</translation>
    </message>
    <message>
        <source>Fine-tuning the stack</source>
        <translation>Feinabstimmung des Stapels</translation>
    </message>
    <message>
        <source>Self-training</source>
        <translation>Selbsttraining</translation>
    </message>
    <message>
        <source>The encoder gives every story the same point. A high L2 weight, such as the paper’s, does that.</source>
        <translation>Der Encoder gibt jeder Geschichte denselben Punkt. Ein hohes L2-Gewicht wie das des Artikels bewirkt das.</translation>
    </message>
    <message>
        <source>At least one of the %1 clusters is empty. Try a smaller k, or a lower L2 weight.</source>
        <translation>Mindestens eines der %1 Cluster ist leer. Versuchen Sie ein kleineres k oder L2-Gewicht.</translation>
    </message>
    <message numerus="yes">
        <source>%n of the labelled stories ended outside their arc’s cluster.</source>
        <translation>
            <numerusform>%n der markierten Geschichten liegt außerhalb des Clusters ihres Bogens.</numerusform>
            <numerusform>%n der markierten Geschichten liegen außerhalb des Clusters ihres Bogens.</numerusform>
        </translation>
    </message>
    <message>
        <source>Self-training reached max_steps before the assignments had settled.</source>
        <translation>Das Selbsttraining erreichte max_steps, bevor die Zuordnungen stabil waren.</translation>
    </message>
    <message>
        <source>In %1, the shapes of %2 and %2x do not fit together.</source>
        <translation>In %1 passen die Formen von %2 und %2x nicht zusammen.</translation>
    </message>
    <message>
        <source>%1 does not have a row of the encoder’s size for each of the dictionary’s %2 words.</source>
        <translation>%1 hat nicht für jedes der %2 Wörter des Wörterbuchs eine Zeile in der Größe des Encoders.</translation>
    </message>
    <message>
        <source>%1 has no line UNK.</source>
        <translation>%1 hat keine Zeile UNK.</translation>
    </message>
    <message>
        <source>The skip-thought files in %1 do not fit together: %2.</source>
        <translation>Die Skip-Thought-Dateien in %1 passen nicht zusammen: %2.</translation>
    </message>
    <message>
        <source>Joining sentence vectors</source>
        <translation>Satzvektoren werden verbunden</translation>
    </message>
    <message>
        <source>%1 has %2 rows, but the dataset has %3 stories. It needs one for each, in their order.</source>
        <translation>%1 hat %2 Zeilen, der Datensatz aber %3 Geschichten. Nötig ist eine für jede, in ihrer Reihenfolge.</translation>
    </message>
    <message>
        <source>Reading the matrix</source>
        <translation>Die Matrix wird gelesen</translation>
    </message>
    <message>
        <source>Encoding sentences</source>
        <translation>Sätze werden kodiert</translation>
    </message>
    <message>
        <source>As the preset</source>
        <translation>Wie die Vorgabe</translation>
    </message>
    <message>
        <source>The encoder, the word vectors, the skip-thought folder or the .npy file. auto is MiniLM or GloVe.</source>
        <translation>Der Encoder, die Wortvektoren, der Skip-Thought-Ordner oder die .npy-Datei. auto ist MiniLM oder GloVe.</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>The number of clusters. The paper has 9.</source>
        <translation>Die Zahl der Cluster. Der Artikel hat 9.</translation>
    </message>
    <message>
        <source>With features=story, personal names and pronouns become forms of “they”. English only.</source>
        <translation>Mit features=story werden Personennamen und Pronomen zu Formen von „they“. Nur Englisch.</translation>
    </message>
    <message>
        <source>The paper’s preset pretrains for 300,000 steps of SGD with an L2 weight of 0.75, which takes hours and tends to collapse.</source>
        <translation>Die Vorgabe des Artikels trainiert 300.000 SGD-Schritte mit einem L2-Gewicht von 0,75 vor; das dauert Stunden und kollabiert meist.</translation>
    </message>
    <message>
        <source>Laptop</source>
        <translation>Laptop</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Artikel</translation>
    </message>
    <message>
        <source>Drop components</source>
        <translation>Komponenten entfernen</translation>
    </message>
    <message>
        <source>The top principal components to take out first, in case they mask the narrative arc.</source>
        <translation>Die obersten Hauptkomponenten, die zuerst entfernt werden, falls sie den Erzählbogen verdecken.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Seed from arcs</source>
        <translation>Mit Bögen starten</translation>
    </message>
    <message>
        <source>Each arc that you have labelled stories with starts a cluster, and draws them to it.</source>
        <translation>Jeder Bogen, mit dem Sie Geschichten markiert haben, startet ein Cluster und zieht sie dorthin.</translation>
    </message>
    <message>
        <source>Choose endings by</source>
        <translation>Enden wählen nach</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Membership</source>
        <translation>Zugehörigkeit</translation>
    </message>
    <message>
        <source>Seeds to compare</source>
        <translation>Seeds zum Vergleich</translation>
    </message>
    <message>
        <source>The clusters are the first seed’s. The others say how stable they are.</source>
        <translation>Die Cluster stammen vom ersten Seed. Die anderen zeigen, wie stabil sie sind.</translation>
    </message>
    <message>
        <source>Embedding size</source>
        <translation>Einbettungsgröße</translation>
    </message>
    <message>
        <source>The number of units in the encoder’s last layer, after layers of 500, 500 and 2000.</source>
        <translation>Die Zahl der Einheiten in der letzten Schicht des Encoders, nach Schichten mit 500, 500 und 2000.</translation>
    </message>
    <message>
        <source>The steps for which each layer is pretrained alone. 0 takes the preset’s.</source>
        <translation>So viele Schritte wird jede Schicht allein vortrainiert. 0 nimmt die der Vorgabe.</translation>
    </message>
    <message>
        <source>The steps for which the whole autoencoder is fine-tuned. 0 takes the preset’s.</source>
        <translation>So viele Schritte wird der ganze Autoencoder feinabgestimmt. 0 nimmt die der Vorgabe.</translation>
    </message>
    <message>
        <source>The weight decay in pretraining. -1 takes the preset’s.</source>
        <translation>Der Gewichtszerfall im Vortraining. -1 nimmt den der Vorgabe.</translation>
    </message>
    <message>
        <source>How often k-means is run to find the first centres.</source>
        <translation>Wie oft k-Means läuft, um die ersten Zentren zu finden.</translation>
    </message>
    <message>
        <source>Self-training ends after this many steps at the latest.</source>
        <translation>Das Selbsttraining endet spätestens nach so vielen Schritten.</translation>
    </message>
    <message>
        <source>The vector size of skip-thoughts that are trained here. 0 is 256 on a CPU, and the paper’s 2400 on a GPU.</source>
        <translation>Die Vektorgröße hier trainierter Skip-Thoughts. 0 ist 256 auf einer CPU und die 2400 des Artikels auf einer GPU.</translation>
    </message>
    <message>
        <source>Passes over the corpus for skip-thoughts that are trained here.</source>
        <translation>Durchläufe durch das Korpus für hier trainierte Skip-Thoughts.</translation>
    </message>
    <message>
        <source>Steps a layer</source>
        <translation>Schritte je Schicht</translation>
    </message>
    <message>
        <source>How a story becomes a vector: from its five sentences’ vectors side by side, or as a whole.</source>
        <translation>Wie eine Geschichte zum Vektor wird: aus den aneinandergereihten Vektoren ihrer fünf Sätze oder als Ganzes.</translation>
    </message>
    <message>
        <source>Each ending completes the story. The one is chosen whose story lies nearest to a cluster’s centre, or has the highest membership in a cluster.</source>
        <translation>Jedes Ende vervollständigt die Geschichte. Gewählt wird das, dessen Geschichte einem Clusterzentrum am nächsten liegt oder die höchste Zugehörigkeit zu einem Cluster hat.</translation>
    </message>
    <message>
        <source>Steps for the stack</source>
        <translation>Schritte für den Stapel</translation>
    </message>
    <message>
        <source>L2 weight</source>
        <translation>L2-Gewicht</translation>
    </message>
    <message>
        <source>k-means restarts</source>
        <translation>k-means-Neustarts</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Self-training ends when a smaller share of stories changes cluster.</source>
        <translation>Das Selbsttraining endet, wenn ein kleinerer Anteil der Geschichten das Cluster wechselt.</translation>
    </message>
    <message>
        <source>Most steps</source>
        <translation>Höchste Schrittzahl</translation>
    </message>
    <message>
        <source>Skip-thought size</source>
        <translation>Skip-Thought-Größe</translation>
    </message>
    <message>
        <source>Skip-thought epochs</source>
        <translation>Skip-Thought-Epochen</translation>
    </message>
    <message>
        <source>Clusters, k = %1, %2</source>
        <translation>Cluster, k = %1, %2</translation>
    </message>
    <message>
        <source>features=matrix needs source=FILE.npy.</source>
        <translation>features=matrix braucht source=DATEI.npy.</translation>
    </message>
    <message>
        <source>features=skip-thoughts needs source=FOLDER, with the authors’ five files.</source>
        <translation>features=skip-thoughts braucht source=ORDNER mit den fünf Dateien der Autoren.</translation>
    </message>
    <message>
        <source>features=%1 takes no source.</source>
        <translation>features=%1 nimmt keine Quelle.</translation>
    </message>
    <message>
        <source>“%1” is clustered with its right endings, so it cannot also be the test set.</source>
        <translation>„%1“ wird mit seinen richtigen Enden geclustert und kann daher nicht auch die Testmenge sein.</translation>
    </message>
    <message>
        <source>A matrix has no vectors for other stories, so it cannot be tested.</source>
        <translation>Eine Matrix hat keine Vektoren für andere Geschichten und lässt sich daher nicht testen.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n stories, which is fewer than the clusters asked for.</source>
        <translation>
            <numerusform>„%1“ hat %n Geschichte, weniger als die verlangten Cluster.</numerusform>
            <numerusform>„%1“ hat %n Geschichten, weniger als die verlangten Cluster.</numerusform>
        </translation>
    </message>
    <message>
        <source>Groups whole stories by deep embedded clustering, and takes the ending that makes a story most typical.</source>
        <translation>Gruppiert ganze Geschichten per Deep Embedded Clustering und nimmt das Ende, das eine Geschichte am typischsten macht.</translation>
    </message>
    <message>
        <source>k-means</source>
        <translation>k-means</translation>
    </message>
    <message>
        <source>(no telling phrase)</source>
        <translation>(keine typische Wendung)</translation>
    </message>
    <message>
        <source>The stored clusters are damaged.</source>
        <translation>Die gespeicherten Cluster sind beschädigt.</translation>
    </message>
    <message>
        <source>Assignments are exported as CSV, so the name %1 must end in .csv.</source>
        <translation>Zuordnungen werden als CSV exportiert, daher muss der Name %1 auf .csv enden.</translation>
    </message>
    <message>
        <source>Run %1 has not put this dataset into clusters.</source>
        <translation>Lauf %1 hat diesen Datensatz nicht in Cluster eingeordnet.</translation>
    </message>
    <message>
        <source>The story vectors cannot be kept on disk beside the project: %1.</source>
        <translation>Die Geschichtenvektoren lassen sich nicht neben dem Projekt ablegen: %1.</translation>
    </message>
    <message>
        <source>Read the plot</source>
        <translation>Handlung lesen</translation>
    </message>
    <message>
        <source>Without it, only the ending’s own sentiment counts.</source>
        <translation>Ohne sie zählt nur die Stimmung des Endes selbst.</translation>
    </message>
    <message>
        <source>Corpus stories</source>
        <translation>Korpusgeschichten</translation>
    </message>
    <message>
        <source>How many stories of the corpus are drawn to learn from.</source>
        <translation>Wie viele Geschichten des Korpus zum Lernen gezogen werden.</translation>
    </message>
    <message>
        <source>Reading the sentences’ sentiment</source>
        <translation>Stimmung der Sätze wird gelesen</translation>
    </message>
    <message>
        <source>The stored weights are damaged.</source>
        <translation>Die gespeicherten Gewichte sind beschädigt.</translation>
    </message>
    <message>
        <source>Learns which sentiment of an ending follows which emotional arc of a plot.</source>
        <translation>Lernt, welche Stimmung eines Endes auf welchen Gefühlsbogen einer Handlung folgt.</translation>
    </message>
    <message>
        <source>Emotional arc</source>
        <translation>Gefühlsbogen</translation>
    </message>
    <message>
        <source>Emotional arc, ending only</source>
        <translation>Gefühlsbogen, nur Ende</translation>
    </message>
    <message>
        <source>The story vectors no longer have the size that they had when they were clustered.</source>
        <translation>Die Geschichtenvektoren haben nicht mehr die Größe, die sie beim Clustern hatten.</translation>
    </message>
    <message>
        <source>Skip-thoughts are learned from stories of two or more sentences, and there are none.</source>
        <translation>Skip-Thoughts werden aus Geschichten mit zwei oder mehr Sätzen gelernt, und es gibt keine.</translation>
    </message>
    <message>
        <source>Training skip-thoughts</source>
        <translation>Skip-Thoughts werden trainiert</translation>
    </message>
    <message>
        <source>Drawing the map</source>
        <translation>Die Karte wird gezeichnet</translation>
    </message>
    <message>
        <source>Encoder’s precision</source>
        <translation>Genauigkeit des Encoders</translation>
    </message>
    <message>
        <source>The number format of the sentence encoder’s products. auto takes int8 on a CPU, which is fastest, and fp32 on a GPU.</source>
        <translation>Das Zahlenformat der Produkte im Satz-Encoder. auto nimmt auf einer CPU int8, das am schnellsten ist, und auf einer GPU fp32.</translation>
    </message>
    <message>
        <source>8-bit (int8)</source>
        <translation>8 Bit (int8)</translation>
    </message>
    <message>
        <source>Whole-story encoder</source>
        <translation>Encoder für ganze Geschichten</translation>
    </message>
    <message>
        <source>TF-IDF (no download)</source>
        <translation>TF-IDF (ohne Download)</translation>
    </message>
    <message>
        <source>Mean word vectors</source>
        <translation>Mittlere Wortvektoren</translation>
    </message>
    <message>
        <source>Sentiment arc</source>
        <translation>Stimmungsbogen</translation>
    </message>
    <message>
        <source>Skip-thoughts, from files</source>
        <translation>Skip-Thoughts, aus Dateien</translation>
    </message>
    <message>
        <source>Skip-thoughts, trained here</source>
        <translation>Skip-Thoughts, hier trainiert</translation>
    </message>
    <message>
        <source>A .npy matrix</source>
        <translation>Eine .npy-Matrix</translation>
    </message>
    <message>
        <source>This version of Epilogue has no story vectors “%1”.</source>
        <translation>Diese Version von Epilogue hat keine Geschichtenvektoren „%1“.</translation>
    </message>
    <message>
        <source>No two stories share a word, so TF-IDF has nothing to compare them by.</source>
        <translation>Keine zwei Geschichten teilen ein Wort, TF-IDF kann sie also nicht vergleichen.</translation>
    </message>
    <message>
        <source>Reducing TF-IDF</source>
        <translation>TF-IDF wird reduziert</translation>
    </message>
    <message>
        <source>the answers were read as letters, with A for the first ending. If they are the endings’ texts, import with --answer-form texts.</source>
        <translation>die Antworten wurden als Buchstaben gelesen, mit A für das erste Ende. Sind es die Texte der Enden, importieren Sie mit --answer-form texts.</translation>
    </message>
    <message>
        <source>every answer is the text of an ending, and was read so. If they number the endings, import with --answers-from.</source>
        <translation>jede Lösung ist der Text eines Endes und wurde so gelesen. Falls sie die Enden nummerieren, importieren Sie mit --answers-from.</translation>
    </message>
    <message>
        <source>the answers could count from 0 or from 1, and were read as counting from %1. If %2 is the first ending, import with --answers-from %2.</source>
        <translation>die Lösungen könnten ab 0 oder ab 1 zählen und wurden ab %1 gelesen. Falls %2 das erste Ende ist, importieren Sie mit --answers-from %2.</translation>
    </message>
    <message>
        <source>answers were read as counting from 0, so 0 is the first ending.</source>
        <translation>die Lösungen wurden ab 0 gezählt, 0 ist also das erste Ende.</translation>
    </message>
    <message>
        <source>answers were read as counting from 1, so 1 is the first ending.</source>
        <translation>die Lösungen wurden ab 1 gezählt, 1 ist also das erste Ende.</translation>
    </message>
    <message>
        <source>the answer’s text is that of two endings. The first was taken.</source>
        <translation>der Text der Antwort steht in zwei Enden. Das erste wurde genommen.</translation>
    </message>
    <message>
        <source>the answer is written in another form than the rest. Check it.</source>
        <translation>die Antwort hat eine andere Form als die übrigen. Bitte prüfen.</translation>
    </message>
    <message>
        <source>the answer “%1” names no ending. Expected a number from %2 to %3 (--answers-from sets the first), a letter or the ending’s text.</source>
        <translation>die Lösung „%1“ nennt kein Ende. Erwartet wird eine Zahl von %2 bis %3 (--answers-from legt die erste fest), ein Buchstabe oder der Text des Endes.</translation>
    </message>
    <message>
        <source>no answer; imported as unlabelled.</source>
        <translation>keine Lösung; ohne Lösung importiert.</translation>
    </message>
    <message>
        <source>not exactly one ending is right; imported as unlabelled.</source>
        <translation>nicht genau ein Ende ist richtig; ohne Antwort importiert.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation>Eintrag %1</translation>
    </message>
    <message>
        <source>lines %1</source>
        <translation>Zeilen %1</translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation>Zeilen %1</translation>
    </message>
    <message>
        <source>entries %1</source>
        <translation>Einträge %1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1 folds need at least %1 labelled items with different plots, but there are %2.</source>
        <translation>%1 Folds brauchen mindestens %1 Aufgaben mit Lösung und verschiedener Handlung, es gibt aber %2.</translation>
    </message>
    <message>
        <source>these columns were left out: %1.</source>
        <translation>diese Spalten wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>skipped, being above the table.</source>
        <translation>übersprungen, da oberhalb der Tabelle.</translation>
    </message>
    <message>
        <source>%1 has a header but no rows.</source>
        <translation>%1 hat eine Kopfzeile, aber keine Zeilen.</translation>
    </message>
    <message>
        <source>these columns were kept as fields: %1.</source>
        <translation>diese Spalten wurden als Felder übernommen: %1.</translation>
    </message>
    <message>
        <source>“%1” was kept only as a field, since the first rows do not have it.</source>
        <translation>„%1“ wurde nur als Feld übernommen, da es in den ersten Zeilen fehlt.</translation>
    </message>
    <message>
        <source>skipped, being a repeat of the header.</source>
        <translation>übersprungen, da eine Wiederholung der Kopfzeile.</translation>
    </message>
    <message>
        <source>the endings are only letters, so an audit of them means nothing. If their texts are in the plot, import with --endings-from-plot.</source>
        <translation>die Enden sind nur Buchstaben, ihre Prüfung sagt daher nichts aus. Stehen ihre Texte in der Handlung, importieren Sie mit --endings-from-plot.</translation>
    </message>
    <message>
        <source>whole stories and items with several endings cannot share a dataset. Import them separately.</source>
        <translation>ganze Geschichten und Aufgaben mit mehreren Enden passen nicht in einen Datensatz. Importieren Sie sie getrennt.</translation>
    </message>
    <message>
        <source>the id “%1” was already used on line %2 of %3. To keep both rows, import with --renumber, which uses row numbers as ids.</source>
        <translation>die ID „%1“ steht schon in Zeile %2 von %3. Um beide Zeilen zu behalten, importieren Sie mit --renumber, das Zeilennummern als IDs nimmt.</translation>
    </message>
    <message>
        <source>this layout always lists the right ending first or last, so the endings were shuffled with seed %1. --keep-order leaves them as they are.</source>
        <translation>dieser Aufbau nennt das richtige Ende immer zuerst oder zuletzt, daher wurden die Enden mit Seed %1 gemischt. --keep-order lässt sie, wie sie sind.</translation>
    </message>
    <message>
        <source>the right ending is always first, or always last. --shuffle mixes the endings.</source>
        <translation>das richtige Ende steht immer zuerst oder immer zuletzt. --shuffle mischt die Enden.</translation>
    </message>
    <message>
        <source>the endings are not a list such as [&quot;one&quot;, &quot;two&quot;].</source>
        <translation>die Enden sind keine Liste wie [&quot;eins&quot;, &quot;zwei&quot;].</translation>
    </message>
    <message>
        <source>%1 holds its table by columns. Write it by rows, in pandas with orient=&apos;records&apos;.</source>
        <translation>%1 enthält die Tabelle spaltenweise. Schreiben Sie sie zeilenweise, in pandas mit orient=&apos;records&apos;.</translation>
    </message>
    <message>
        <source>a cell opens with a quotation mark that is not closed at its end.</source>
        <translation>eine Zelle beginnt mit einem Anführungszeichen, das an ihrem Ende nicht geschlossen wird.</translation>
    </message>
    <message>
        <source>expected %1 cells, but found %2.</source>
        <translation>%1 Zellen erwartet, aber %2 gefunden.</translation>
    </message>
    <message>
        <source>a sentence is empty, so the story has fewer sentences.</source>
        <translation>ein Satz ist leer, die Geschichte hat also weniger Sätze.</translation>
    </message>
    <message>
        <source>this is JSON or Python’s text of an object, and no story. Save the file as JSON Lines, with one object on each line.</source>
        <translation>dies ist JSON oder Pythons Text eines Objekts und keine Geschichte. Speichern Sie die Datei als JSON Lines mit einem Objekt je Zeile.</translation>
    </message>
    <message>
        <source>the form “%1” is not story, question, blank or middle.</source>
        <translation>die Form „%1“ ist nicht story, question, blank oder middle.</translation>
    </message>
    <message>
        <source>the last ending is empty, so the item has fewer endings.</source>
        <translation>das letzte Ende ist leer, die Aufgabe hat also weniger Enden.</translation>
    </message>
    <message>
        <source>the question has only one option, so every system gets it right.</source>
        <translation>die Frage hat nur eine Option, daher löst jedes System sie richtig.</translation>
    </message>
    <message>
        <source>the story has no ending.</source>
        <translation>die Geschichte hat kein Ende.</translation>
    </message>
    <message>
        <source>ending %1 is empty.</source>
        <translation>Ende %1 ist leer.</translation>
    </message>
    <message>
        <source>the item is over the limit of %L1 sentences or %2 endings.</source>
        <translation>die Aufgabe überschreitet die Grenze von %L1 Sätzen oder %2 Enden.</translation>
    </message>
    <message>
        <source>the plot does not list a text for each letter, as in “A. one B. two”.</source>
        <translation>die Handlung nennt nicht zu jedem Buchstaben einen Text, wie in „A. eins B. zwei“.</translation>
    </message>
    <message>
        <source>a wrong ending is empty, so the item has fewer endings.</source>
        <translation>ein falsches Ende ist leer, daher hat die Aufgabe weniger Enden.</translation>
    </message>
    <message>
        <source>COPA’s XML cannot hold the item “%1”. Choose JSON Lines.</source>
        <translation>Das XML von COPA kann die Aufgabe „%1“ nicht aufnehmen. Wählen Sie JSON Lines.</translation>
    </message>
    <message>
        <source>Plain text holds only whole stories, with one ending each. Choose JSON Lines.</source>
        <translation>Reiner Text fasst nur ganze Geschichten mit je einem Ende. Wählen Sie JSON Lines.</translation>
    </message>
    <message>
        <source>Cannot tell a format from the name %1. End it in %2.</source>
        <translation>Der Name %1 verrät kein Format. Lassen Sie ihn auf %2 enden.</translation>
    </message>
    <message>
        <source>%1 has a column “%2” but none numbered %3.</source>
        <translation>%1 hat eine Spalte „%2“, aber keine mit der Nummer %3.</translation>
    </message>
    <message>
        <source>In %1 the column “%2” has the same meaning as an earlier one. Remove or rename one of them.</source>
        <translation>In %1 bedeutet die Spalte „%2“ dasselbe wie eine andere. Entfernen Sie eine davon, oder benennen Sie sie um.</translation>
    </message>
    <message>
        <source>%1 has more than %2 ending columns.</source>
        <translation>%1 hat mehr als %2 Spalten mit Enden.</translation>
    </message>
    <message>
        <source>%1 has an answer column, but not two ending columns such as ending1 and ending2. Name them with --ending.</source>
        <translation>%1 hat eine Lösungsspalte, aber keine zwei Spalten mit Enden wie ending1 und ending2. Nennen Sie sie mit --ending.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a NumPy matrix: %2.</source>
        <translation>%1 lässt sich nicht als NumPy-Matrix lesen: %2.</translation>
    </message>
    <message>
        <source>it is not a .npy file, as numpy.save writes</source>
        <translation>es ist keine .npy-Datei, wie numpy.save sie schreibt</translation>
    </message>
    <message>
        <source>its values are not plain numbers</source>
        <translation>die Werte sind keine einfachen Zahlen</translation>
    </message>
    <message>
        <source>it does not have one or two dimensions</source>
        <translation>sie hat nicht eine oder zwei Dimensionen</translation>
    </message>
    <message>
        <source>a row must have from 1 to %1 values</source>
        <translation>eine Zeile muss 1 bis %1 Werte haben</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>sie ist abgeschnitten</translation>
    </message>
    <message>
        <source>its pickle holds more than arrays</source>
        <translation>ihr Pickle enthält mehr als Arrays</translation>
    </message>
    <message>
        <source>it announces %1 rows, but holds %2 of %3 floats</source>
        <translation>sie kündigt %1 Zeilen an, enthält aber %2 mit je %3 Zahlen</translation>
    </message>
    <message>
        <source>row %1 holds a value that is not finite</source>
        <translation>Zeile %1 enthält einen nicht endlichen Wert</translation>
    </message>
    <message>
        <source>the comma in the score “%1” could mark decimals or thousands. Write the scores with a decimal point and no other separator.</source>
        <translation>das Komma im Punktwert „%1“ kann Dezimalstellen oder Tausender trennen. Schreiben Sie die Werte mit Dezimalpunkt und ohne andere Trennzeichen.</translation>
    </message>
    <message>
        <source>%1 holds no predictions. It needs a column “id”, and “choice”, “scores”, “score1”, “score2”… or a column for each model; or one label on each line.</source>
        <translation>%1 enthält keine Vorhersagen. Nötig sind eine Spalte „id“ und „choice“, „scores“, „score1“, „score2“ … oder eine Spalte je Modell; oder eine Antwort je Zeile.</translation>
    </message>
    <message>
        <source>%1 has no ids, so it needs one line for each item: %2, and not %3.</source>
        <translation>%1 hat keine IDs und braucht daher eine Zeile je Aufgabe: %2 und nicht %3.</translation>
    </message>
    <message>
        <source>the predictions were read from the column “%1”.</source>
        <translation>die Vorhersagen wurden aus der Spalte „%1“ gelesen.</translation>
    </message>
    <message>
        <source>these columns were not taken for models’ choices: %1. --only reads one all the same.</source>
        <translation>diese Spalten wurden nicht als Wahlen von Modellen gelesen: %1. --only liest eine trotzdem.</translation>
    </message>
    <message>
        <source>the row has a stray quotation mark or more cells than the header.</source>
        <translation>die Zeile hat ein verirrtes Anführungszeichen oder mehr Zellen als die Kopfzeile.</translation>
    </message>
    <message>
        <source>the item “%1” has a prediction already.</source>
        <translation>die Aufgabe „%1“ hat schon eine Vorhersage.</translation>
    </message>
    <message>
        <source>the log has another answer than the dataset, so it is of other items, or of another order.</source>
        <translation>das Protokoll hat eine andere Lösung als der Datensatz, gilt also für andere Aufgaben oder eine andere Reihenfolge.</translation>
    </message>
    <message>
        <source>%1 has no prediction filled in.</source>
        <translation>In %1 ist keine Vorhersage eingetragen.</translation>
    </message>
    <message>
        <source>skipped, being a repeat of an earlier item.</source>
        <translation>übersprungen, da eine frühere Aufgabe wiederholt wird.</translation>
    </message>
    <message>
        <source>the log has another answer than the dataset. The dataset’s was used.</source>
        <translation>das Protokoll hat eine andere Antwort als der Datensatz. Die des Datensatzes wurde verwendet.</translation>
    </message>
    <message>
        <source>the log lacks the items’ texts, so it was matched by ids or by order.</source>
        <translation>dem Protokoll fehlen die Texte der Aufgaben, daher wurde nach IDs oder Reihenfolge zugeordnet.</translation>
    </message>
    <message>
        <source>the dataset’s endings were shuffled, and the predictions are read in that order. If they are of the original file, import that with --keep-order.</source>
        <translation>die Enden des Datensatzes wurden gemischt, und die Vorhersagen werden in dieser Reihenfolge gelesen. Gehören sie zur Originaldatei, importieren Sie diese mit --keep-order.</translation>
    </message>
    <message>
        <source>%1 is of other items: none has the texts of one in the dataset.</source>
        <translation>%1 gehört zu anderen Aufgaben: keine hat die Texte einer Aufgabe des Datensatzes.</translation>
    </message>
    <message>
        <source>No id in %1 is one of the dataset’s, which start with “%2”.</source>
        <translation>Keine ID in %1 gehört zum Datensatz, dessen IDs mit „%2“ beginnen.</translation>
    </message>
    <message>
        <source>The ids in %1 count from 0, but the dataset’s from 1, so every prediction would go to the wrong item. Add 1 to them.</source>
        <translation>Die IDs in %1 zählen ab 0, die des Datensatzes ab 1; jede Vorhersage ginge an die falsche Aufgabe. Erhöhen Sie sie um 1.</translation>
    </message>
    <message>
        <source>the log’s own %1 is %2, but its predictions give %3 here. It may settle ties, read replies or weigh lengths in another way, or have other answers.</source>
        <translation>das Protokoll nennt für %1 selbst %2, seine Vorhersagen ergeben hier aber %3. Vielleicht behandelt es Gleichstände, Antworttexte oder Längen anders oder hat andere Antworten.</translation>
    </message>
    <message numerus="yes">
        <source>skipped %n id(s) that the dataset does not have: %1</source>
        <translation>
            <numerusform>%n ID übersprungen, die der Datensatz nicht hat: %1</numerusform>
            <numerusform>%n IDs übersprungen, die der Datensatz nicht hat: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>skipped %n item(s) whose texts the dataset does not have: %1</source>
        <translation>
            <numerusform>%n Aufgabe übersprungen, deren Texte der Datensatz nicht hat: %1</numerusform>
            <numerusform>%n Aufgaben übersprungen, deren Texte der Datensatz nicht hat: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the accuracy leaves out %n item(s) without a prediction: %1</source>
        <translation>
            <numerusform>die Genauigkeit lässt %n Aufgabe ohne Vorhersage aus: %1</numerusform>
            <numerusform>die Genauigkeit lässt %n Aufgaben ohne Vorhersage aus: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one of the models, filters or epochs in %1: %2.</source>
        <translation>Wählen Sie aus den Modellen, Filtern oder Epochen in %1: %2.</translation>
    </message>
    <message>
        <source>expected %1 scores, but found %2.</source>
        <translation>%1 Werte erwartet, aber %2 gefunden.</translation>
    </message>
    <message>
        <source>the score “%1” is not a finite number.</source>
        <translation>der Wert „%1“ ist keine endliche Zahl.</translation>
    </message>
    <message>
        <source>the sample has no choices, so it is not of a multiple-choice task.</source>
        <translation>der Eintrag hat keine Optionen und gehört daher zu keiner Auswahlaufgabe.</translation>
    </message>
    <message>
        <source>%1 is HELM’s log of the method “%2”. Only multiple_choice_joint can be read.</source>
        <translation>%1 ist ein HELM-Protokoll der Methode „%2“. Nur multiple_choice_joint ist lesbar.</translation>
    </message>
    <message>
        <source>skipped, being a perturbed copy of an item.</source>
        <translation>übersprungen, da es eine veränderte Kopie einer Aufgabe ist.</translation>
    </message>
    <message>
        <source>there is no header; rows were read as stories of five sentences.</source>
        <translation>es gibt keine Kopfzeile; die Zeilen wurden als Geschichten aus fünf Sätzen gelesen.</translation>
    </message>
    <message>
        <source>there is no header; rows were read as four sentences and two endings.</source>
        <translation>es gibt keine Kopfzeile; die Zeilen wurden als vier Sätze und zwei Enden gelesen.</translation>
    </message>
    <message>
        <source>each row was read as a whole story, and split into sentences.</source>
        <translation>jede Zeile wurde als ganze Geschichte gelesen und in Sätze zerlegt.</translation>
    </message>
    <message>
        <source>there is no header; rows were read as a question, four options and a letter.</source>
        <translation>es gibt keine Kopfzeile; die Zeilen wurden als Frage, vier Optionen und ein Buchstabe gelesen.</translation>
    </message>
    <message>
        <source>%1 has no row %2.</source>
        <translation>%1 hat keine Zeile %2.</translation>
    </message>
    <message>
        <source>In %1, “%2” is the name of one column and the number of another. Write #%2 or #%3.</source>
        <translation>In %1 ist „%2“ der Name einer Spalte und die Nummer einer anderen. Schreiben Sie #%2 oder #%3.</translation>
    </message>
    <message>
        <source>%1 has no column “%2”. Its first row has: %3.</source>
        <translation>%1 hat keine Spalte „%2“. Die erste Zeile enthält: %3.</translation>
    </message>
    <message>
        <source>An answer column needs ending columns.</source>
        <translation>Eine Lösungsspalte braucht Spalten mit Enden.</translation>
    </message>
    <message>
        <source>no column was recognised as the plot, so the items have none. Name it with --plot.</source>
        <translation>keine Spalte wurde als Handlung erkannt, daher haben die Aufgaben keine. Nennen Sie sie mit --plot.</translation>
    </message>
    <message>
        <source>the first row was taken for an item. If it is a header, add --header-row 1.</source>
        <translation>die erste Zeile wurde als Aufgabe gelesen. Ist sie eine Kopfzeile, ergänzen Sie --header-row 1.</translation>
    </message>
    <message>
        <source>the first row was taken for a header. If it is a story, add --header-row 0.</source>
        <translation>die erste Zeile wurde als Kopfzeile genommen. Ist sie eine Geschichte, ergänzen Sie --header-row 0.</translation>
    </message>
    <message>
        <source>%1 is no log of lm-evaluation-harness, Inspect, HELM or lighteval.</source>
        <translation>%1 ist kein Protokoll von lm-evaluation-harness, Inspect, HELM oder lighteval.</translation>
    </message>
    <message>
        <source>the log does not hold this item’s endings. Import the benchmark’s own file.</source>
        <translation>das Protokoll enthält die Enden dieser Aufgabe nicht. Importieren Sie die Datei des Benchmarks selbst.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>%1 seems to have one row per ending: a whole story and a label. Epilogue needs one row per item, with a column for each sentence and each ending.</source>
        <translation>%1 hat anscheinend eine Zeile je Ende: eine ganze Geschichte und ein Label. Epilogue braucht eine Zeile je Aufgabe, mit einer Spalte für jeden Satz und jedes Ende.</translation>
    </message>
    <message>
        <source>The columns of %1 are not recognised. Say which is which with --plot, --ending and --answer. Its first row has: %2.</source>
        <translation>Die Spalten von %1 werden nicht erkannt. Ordnen Sie sie mit --plot, --ending und --answer zu. Die erste Zeile enthält: %2.</translation>
    </message>
    <message>
        <source>%1 is XML or HTML, but not COPA’s, which starts with &lt;copa-corpus&gt;.</source>
        <translation>%1 ist XML oder HTML, aber nicht das von COPA, das mit &lt;copa-corpus&gt; beginnt.</translation>
    </message>
    <message>
        <source>skipped, being no &lt;item&gt;.</source>
        <translation>übersprungen, da kein &lt;item&gt;.</translation>
    </message>
    <message>
        <source>an item holds one each of &lt;p&gt;, &lt;a1&gt; and &lt;a2&gt;.</source>
        <translation>eine Aufgabe enthält je ein &lt;p&gt;, &lt;a1&gt; und &lt;a2&gt;.</translation>
    </message>
    <message>
        <source>the file ends before its list does.</source>
        <translation>die Datei endet vor ihrer Liste.</translation>
    </message>
    <message>
        <source>more follows the list. Put each list in a file of its own.</source>
        <translation>nach der Liste folgt noch etwas. Legen Sie jede Liste in eine eigene Datei.</translation>
    </message>
    <message>
        <source>the nesting is over the limit of %1 levels.</source>
        <translation>die Verschachtelung überschreitet die Grenze von %1 Ebenen.</translation>
    </message>
    <message>
        <source>%1 is over the limit of %L2 rows.</source>
        <translation>%1 überschreitet die Grenze von %L2 Zeilen.</translation>
    </message>
    <message>
        <source>A batch of rows in %1 is over the limit of %2 MB. The file is damaged, or needs to be written in smaller batches.</source>
        <translation>Ein Zeilenblock in %1 überschreitet die Grenze von %2 MB. Die Datei ist beschädigt oder muss in kleineren Blöcken geschrieben werden.</translation>
    </message>
    <message>
        <source>%1 is a Parquet or Arrow file that is damaged or incomplete: %2</source>
        <translation>%1 ist eine beschädigte oder unvollständige Parquet- oder Arrow-Datei: %2</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1.</source>
        <translation>das ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>expected an object, a list or a text.</source>
        <translation>erwartet wird ein Objekt, eine Liste oder ein Text.</translation>
    </message>
    <message>
        <source>the row is over the limit of %L1 characters or %L2 columns.</source>
        <translation>die Zeile überschreitet die Grenze von %L1 Zeichen oder %L2 Spalten.</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n files. Unpack it, or import one with --part: %2.</source>
        <translation>
            <numerusform>%1 enthält %n Datei. Entpacken Sie das Archiv, oder importieren Sie eine mit --part: %2.</numerusform>
            <numerusform>%1 enthält %n Dateien. Entpacken Sie das Archiv, oder importieren Sie eine mit --part: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is an OpenDocument file. Save it as xlsx or CSV.</source>
        <translation>%1 ist eine OpenDocument-Datei. Speichern Sie sie als xlsx oder CSV.</translation>
    </message>
    <message>
        <source>%1 holds another archive. Unpack it first.</source>
        <translation>%1 enthält ein weiteres Archiv. Entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>only the sheet “%1” was read. Import another with --part: %2.</source>
        <translation>nur das Blatt „%1“ wurde gelesen. Importieren Sie ein anderes mit --part: %2.</translation>
    </message>
    <message>
        <source>the field “%1” was left out, since the first rows do not have it.</source>
        <translation>das Feld „%1“ wurde ausgelassen, da die ersten Zeilen es nicht haben.</translation>
    </message>
    <message>
        <source>The texts of %1 are over the limit of %2 MB. Save the sheet as CSV.</source>
        <translation>Die Texte von %1 überschreiten die Grenze von %2 MB. Speichern Sie das Blatt als CSV.</translation>
    </message>
    <message>
        <source>a cell holds a spreadsheet error in place of its text.</source>
        <translation>eine Zelle enthält statt ihres Textes einen Tabellenfehler.</translation>
    </message>
    <message>
        <source>a cell refers to a text that the workbook does not hold.</source>
        <translation>eine Zelle verweist auf einen Text, den die Mappe nicht enthält.</translation>
    </message>
    <message>
        <source>A spreadsheet’s cell holds at most %L1 characters. Choose CSV.</source>
        <translation>Eine Tabellenzelle fasst höchstens %L1 Zeichen. Wählen Sie CSV.</translation>
    </message>
    <message>
        <source>A spreadsheet holds at most %L1 rows. Choose CSV.</source>
        <translation>Ein Tabellenblatt fasst höchstens %L1 Zeilen. Wählen Sie CSV.</translation>
    </message>
    <message>
        <source>an element is over the limit of %L1 characters</source>
        <translation>ein Element überschreitet die Grenze von %L1 Zeichen</translation>
    </message>
    <message>
        <source>it has entities of its own, which Epilogue does not expand</source>
        <translation>es hat eigene Entitäten, die Epilogue nicht auflöst</translation>
    </message>
    <message>
        <source>its nesting is over the limit of %1 levels</source>
        <translation>die Verschachtelung überschreitet die Grenze von %1 Ebenen</translation>
    </message>
    <message>
        <source>The XML of %1 cannot be read at line %2: %3</source>
        <translation>Das XML von %1 ist in Zeile %2 nicht lesbar: %3</translation>
    </message>
    <message>
        <source>expected a whole tree such as (3 (2 A) (4 delight)), labelled 0 to 4, or a line such as “__label__4 A delight”, labelled 1 to 5.</source>
        <translation>erwartet wird ein ganzer Baum wie (3 (2 A) (4 delight)) mit Labels 0 bis 4 oder eine Zeile wie „__label__4 A delight“ mit Labels 1 bis 5.</translation>
    </message>
    <message>
        <source>the server sent more than it had announced</source>
        <translation>der Server sendete mehr als angekündigt</translation>
    </message>
    <message>
        <source>the connection closed early</source>
        <translation>die Verbindung wurde vorzeitig beendet</translation>
    </message>
    <message>
        <source>what arrived did not have its checksum, and was discarded</source>
        <translation>das Empfangene hatte nicht seine Prüfsumme und wurde verworfen</translation>
    </message>
    <message>
        <source>the server answered %1</source>
        <translation>der Server antwortete %1</translation>
    </message>
    <message>
        <source>the answer does not end</source>
        <translation>die Antwort endet nicht</translation>
    </message>
    <message>
        <source>%1 is not a secure web address</source>
        <translation>%1 ist keine sichere Webadresse</translation>
    </message>
    <message>
        <source>the server redirects without end</source>
        <translation>der Server leitet endlos weiter</translation>
    </message>
    <message>
        <source>it is gated. Accept its terms on the Hub, and set HF_TOKEN to a token of that account</source>
        <translation>der Zugang ist beschränkt. Nehmen Sie die Bedingungen auf dem Hub an, und setzen Sie HF_TOKEN auf ein Token dieses Kontos</translation>
    </message>
    <message>
        <source>the server keeps answering %1. Try again later</source>
        <translation>der Server antwortet immer wieder mit %1. Versuchen Sie es später</translation>
    </message>
    <message>
        <source>the Hub refused it (%1). The name may be misspelt, or need an HF_TOKEN</source>
        <translation>der Hub lehnte ab (%1). Der Name ist vielleicht falsch geschrieben oder braucht ein HF_TOKEN</translation>
    </message>
    <message>
        <source>“%1” is neither a folder nor a Hub name such as ORG/NAME.</source>
        <translation>„%1“ ist weder ein Ordner noch ein Hub-Name wie ORG/NAME.</translation>
    </message>
    <message>
        <source>the list of files</source>
        <translation>die Dateiliste</translation>
    </message>
    <message>
        <source>The folder %1 has no %2.</source>
        <translation>Im Ordner %1 fehlt %2.</translation>
    </message>
    <message>
        <source>You can give a local copy’s path.</source>
        <translation>Sie können den Pfad einer lokalen Kopie angeben.</translation>
    </message>
    <message>
        <source>You can give a local copy’s path, or set HF_ENDPOINT to a mirror, or HF_HUB_OFFLINE to use only the cache.</source>
        <translation>Geben Sie den Pfad einer lokalen Kopie an, setzen Sie HF_ENDPOINT auf einen Spiegel oder HF_HUB_OFFLINE, um nur den Cache zu nutzen.</translation>
    </message>
    <message>
        <source>Cannot get %1 of %2: %3. %4</source>
        <translation>%1 von %2 ist nicht erhältlich: %3. %4</translation>
    </message>
    <message>
        <source>it is not in the cache. `epilogue fetch %1` downloads it</source>
        <translation>die Datei ist nicht im Cache. `epilogue fetch %1` lädt sie herunter</translation>
    </message>
    <message>
        <source>it is not in the cache, and HF_HUB_OFFLINE is set</source>
        <translation>die Datei ist nicht im Cache, und HF_HUB_OFFLINE ist gesetzt</translation>
    </message>
    <message>
        <source>the Hub has no such repository, revision or file</source>
        <translation>der Hub hat dieses Repository, diese Revision oder diese Datei nicht</translation>
    </message>
    <message>
        <source>%1 does not answer as the Hub does</source>
        <translation>%1 antwortet nicht wie der Hub</translation>
    </message>
    <message>
        <source>the model has no such file at commit %1</source>
        <translation>das Modell hat beim Commit %1 keine solche Datei</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>Downloading %1 of %2</source>
        <translation>%1 von %2 wird heruntergeladen</translation>
    </message>
    <message>
        <source>Attention by position needs a model with attention, and items with a plot and an answer.</source>
        <translation>Attention nach Position braucht ein Modell mit Attention und Aufgaben mit Handlung und Lösung.</translation>
    </message>
    <message>
        <source>There is no model “%1”. The models are: %2.</source>
        <translation>Es gibt kein Modell „%1“. Die Modelle sind: %2.</translation>
    </message>
    <message>
        <source># Models and options

This page is the output of `epilogue models`. Give an option as `--set KEY=VALUE`, or in the Train page&apos;s form:

    epilogue train sample.epilogue --model reader --train sample-train --test sample-test --set epochs=3

“The paper” is the one that is cited under a model&apos;s name.
</source>
        <translation># Modelle und Optionen

Diese Seite ist die Ausgabe von `epilogue models`. Geben Sie eine Option als `--set KEY=VALUE` oder im Formular der Seite Training an:

    epilogue train sample.epilogue --model reader --train sample-train --test sample-test --set epochs=3

„Der Artikel“ ist der unter dem Namen des Modells zitierte.
</translation>
    </message>
    <message>
        <source>| Option | Default | Takes | Meaning |</source>
        <translation>| Option | Standard | Werte | Bedeutung |</translation>
    </message>
    <message>
        <source>The loss became %1 at step %2 of epoch %3</source>
        <translation>Der Verlust wurde in Schritt %2 von Epoche %3 zu %1</translation>
    </message>
    <message>
        <source>Fold %1 of %2, epoch %3 of %4</source>
        <translation>Fold %1 von %2, Epoche %3 von %4</translation>
    </message>
    <message>
        <source>Held-out scores were not finite after epoch %1</source>
        <translation>Die zurückgehaltenen Werte waren nach Epoche %1 nicht endlich</translation>
    </message>
    <message>
        <source>%1, in fold %2. Try a lower learning rate.</source>
        <translation>%1, in Fold %2. Versuchen Sie eine kleinere Lernrate.</translation>
    </message>
    <message>
        <source>The stored weights are damaged: the vectors do not match the vocabulary.</source>
        <translation>Die gespeicherten Gewichte sind beschädigt: Die Vektoren passen nicht zum Vokabular.</translation>
    </message>
    <message>
        <source>%1 has vectors for %2 of the data’s %3 distinct words, and for %4 of its tokens. Any others share one vector.</source>
        <translation>%1 hat Vektoren für %2 der %3 verschiedenen Wörter der Daten und für %4 ihrer Token. Alle übrigen teilen sich einen Vektor.</translation>
    </message>
    <message>
        <source>Frozen GloVe 6B 300d as in the paper, frozen from a file or a transformer, learned with the model, or random as a control. auto is GloVe, or learned if that cannot be downloaded.</source>
        <translation>Eingefrorenes GloVe 6B 300d wie im Artikel, eingefroren aus einer Datei oder einem Transformer, mit dem Modell gelernt oder zufällig als Kontrolle. auto ist GloVe oder, ohne Download, gelernt.</translation>
    </message>
    <message>
        <source>GloVe if available</source>
        <translation>Möglichst GloVe</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>Gelernt</translation>
    </message>
    <message>
        <source>Random, frozen</source>
        <translation>Zufällig, eingefroren</translation>
    </message>
    <message>
        <source>Vector size</source>
        <translation>Vektorgröße</translation>
    </message>
    <message>
        <source>The number of values in a learned or random word vector.</source>
        <translation>Die Zahl der Werte in einem gelernten oder zufälligen Wortvektor.</translation>
    </message>
    <message>
        <source>Items per word</source>
        <translation>Aufgaben je Wort</translation>
    </message>
    <message>
        <source>With learned or random vectors, words in fewer training items share one vector.</source>
        <translation>Bei gelernten oder zufälligen Vektoren teilen sich Wörter in weniger Trainingsaufgaben einen Vektor.</translation>
    </message>
    <message>
        <source>LSTM size</source>
        <translation>LSTM-Größe</translation>
    </message>
    <message>
        <source>Hidden units of each LSTM direction.</source>
        <translation>Verborgene Einheiten jeder LSTM-Richtung.</translation>
    </message>
    <message>
        <source>Scorer size</source>
        <translation>Bewertergröße</translation>
    </message>
    <message>
        <source>Hidden units of the score function.</source>
        <translation>Verborgene Einheiten der Bewertungsfunktion.</translation>
    </message>
    <message>
        <source>Initial weights</source>
        <translation>Anfangsgewichte</translation>
    </message>
    <message>
        <source>Glorot’s are larger. With the small uniform ones the score function stays nearly linear, and the plot moves all endings alike.</source>
        <translation>Die nach Glorot sind größer. Mit den kleinen gleichverteilten bleibt die Bewertungsfunktion fast linear, und die Handlung verschiebt alle Enden gleich.</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Gleichverteilt</translation>
    </message>
    <message>
        <source>Items in each step.</source>
        <translation>Aufgaben je Schritt.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Marge</translation>
    </message>
    <message>
        <source>How far the right ending must outscore a wrong one before the loss is zero.</source>
        <translation>Um so viel muss das richtige Ende ein falsches übertreffen, bis der Verlust null ist.</translation>
    </message>
    <message>
        <source>The penalty on large weights in the score function. The paper gives no value.</source>
        <translation>Die Strafe für große Gewichte in der Bewertungsfunktion. Der Artikel nennt keinen Wert.</translation>
    </message>
    <message>
        <source>The share of a word vector’s values that is zeroed in training. The paper uses none.</source>
        <translation>Der Anteil der Werte eines Wortvektors, der im Training auf null gesetzt wird. Der Artikel nutzt keinen.</translation>
    </message>
    <message>
        <source>Score with the running average of the weights over about this many steps. 0 turns that off, as in Cai et al.</source>
        <translation>Mit dem gleitenden Mittel der Gewichte über etwa so viele Schritte bewerten. 0 schaltet das ab, wie bei Cai et al.</translation>
    </message>
    <message>
        <source>Interaction</source>
        <translation>Wechselwirkung</translation>
    </message>
    <message>
        <source>With cosine, the score function also gets the product and the cosine of plot and ending, which makes it read the plot. The paper has none.</source>
        <translation>Mit Kosinus erhält die Bewertungsfunktion auch Produkt und Kosinus von Handlung und Ende, sodass sie die Handlung liest. Im Artikel gibt es das nicht.</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>L2 penalty</source>
        <translation>L2-Strafe</translation>
    </message>
    <message>
        <source>Averaged steps</source>
        <translation>Gemittelte Schritte</translation>
    </message>
    <message>
        <source>Ending only</source>
        <translation>Nur Ende</translation>
    </message>
    <message>
        <source>Reads the plot with BiLSTMs, attending to it from each ending.</source>
        <translation>Liest die Handlung mit BiLSTMs und richtet von jedem Ende aus Attention darauf.</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>Encoder</translation>
    </message>
    <message>
        <source>HIER reads words, then sentences. FLAT reads the story as one sequence of words.</source>
        <translation>HIER liest Wörter, dann Sätze. FLAT liest die Geschichte als eine Folge von Wörtern.</translation>
    </message>
    <message>
        <source>Representation</source>
        <translation>Repräsentation</translation>
    </message>
    <message>
        <source>ENCPLOTEND encodes the plot and the ending apart. ENCSTORY encodes them together.</source>
        <translation>ENCPLOTEND kodiert Handlung und Ende getrennt, ENCSTORY gemeinsam.</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>Word removal</source>
        <translation>Wörter entfernen</translation>
    </message>
    <message>
        <source>Integrated gradients</source>
        <translation>Integrierte Gradienten</translation>
    </message>
    <message>
        <source>Weigh the plot’s words by the ending, in place of averaging them.</source>
        <translation>Die Wörter der Handlung nach dem Ende gewichten, statt sie zu mitteln.</translation>
    </message>
    <message>
        <source>Reads only the endings. What it gets right needs no story.</source>
        <translation>Liest nur die Enden. Was es richtig löst, braucht keine Geschichte.</translation>
    </message>
    <message>
        <source>interaction=cosine compares plot and ending, so it needs representation=plotend.</source>
        <translation>interaction=cosine vergleicht Handlung und Ende und braucht daher representation=plotend.</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) have a plot or an ending over the limit of %L1 tokens, and are read only in part.</source>
        <translation>
            <numerusform>%n Aufgabe hat eine Handlung oder ein Ende über der Grenze von %L1 Token und wird nur teilweise gelesen.</numerusform>
            <numerusform>%n Aufgaben haben eine Handlung oder ein Ende über der Grenze von %L1 Token und werden nur teilweise gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no file “%1”. The option %2 takes %3.</source>
        <translation>Es gibt keine Datei „%1“. Die Option %2 erwartet %3.</translation>
    </message>
    <message>
        <source>There is no folder “%1”. The option %2 takes %3.</source>
        <translation>Es gibt keinen Ordner „%1“. Die Option %2 erwartet %3.</translation>
    </message>
    <message>
        <source>“%1” takes %2.</source>
        <translation>„%1“ erwartet %2.</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>a list of texts</source>
        <translation>eine Liste von Texten</translation>
    </message>
    <message>
        <source>an object of texts</source>
        <translation>ein Objekt aus Texten</translation>
    </message>
    <message>
        <source>the number of an ending, counting from 1</source>
        <translation>die Nummer eines Endes, gezählt ab 1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>an edit has no key “%1”. Its keys are %2.</source>
        <translation>eine Änderung hat keinen Schlüssel „%1“. Ihre Schlüssel sind %2.</translation>
    </message>
    <message>
        <source>an edit is a JSON object with an “id”.</source>
        <translation>eine Änderung ist ein JSON-Objekt mit einer „id“.</translation>
    </message>
    <message>
        <source>the item “%1” was already edited at %2. Join the two edits.</source>
        <translation>die Aufgabe „%1“ wurde schon bei %2 geändert. Fassen Sie beide Änderungen zusammen.</translation>
    </message>
    <message>
        <source>%1 holds no edits.</source>
        <translation>%1 enthält keine Änderungen.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>eine Datei</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>einen Text</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>einen Namen</translation>
    </message>
    <message>
        <source>a folder</source>
        <translation>einen Ordner</translation>
    </message>
    <message>
        <source>a Hub name, ORG/NAME</source>
        <translation>einen Hub-Namen, ORG/NAME</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>The option %1 takes %2, not “%3”.</source>
        <translation>Die Option %1 erwartet %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>This model has no option “%1”. Its options are: %2.</source>
        <translation>Dieses Modell hat keine Option „%1“. Seine Optionen sind: %2.</translation>
    </message>
    <message numerus="yes">
        <source>There is no %1: this machine has %n GPU(s), counted from cuda:0.</source>
        <translation>
            <numerusform>Es gibt kein %1: Dieser Rechner hat %n GPU, gezählt ab cuda:0.</numerusform>
            <numerusform>Es gibt kein %1: Dieser Rechner hat %n GPUs, gezählt ab cuda:0.</numerusform>
        </translation>
    </message>
    <message>
        <source>CUDA found no GPU, so this run uses the CPU. Check that nvidia-smi lists one.</source>
        <translation>CUDA fand keine GPU, daher nutzt dieser Lauf die CPU. Prüfen Sie, ob nvidia-smi eine auflistet.</translation>
    </message>
    <message>
        <source>This build has no CUDA, so this run uses the CPU. With EPILOGUE_ENGINE=cuda, ./run makes one that has.</source>
        <translation>Dieser Build hat kein CUDA, daher nutzt dieser Lauf die CPU. Mit EPILOGUE_ENGINE=cuda erstellt ./run einen mit CUDA.</translation>
    </message>
    <message>
        <source>Only the CPU encodes in int8, so this run uses fp32.</source>
        <translation>Nur die CPU kodiert in int8, daher nutzt dieser Lauf fp32.</translation>
    </message>
    <message>
        <source>There is no device “%1”. Use auto, cpu, cuda or cuda:N.</source>
        <translation>Es gibt kein Gerät „%1“. Nutzen Sie auto, cpu, cuda oder cuda:N.</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>This processor has no bf16 arithmetic, so this run uses fp32.</source>
        <translation>Dieser Prozessor hat keine bf16-Arithmetik, daher nutzt dieser Lauf fp32.</translation>
    </message>
    <message>
        <source>%1 ran out of memory. Lower the batch size, close other programs that use it, or train on the CPU.</source>
        <translation>%1 hat keinen Speicher mehr. Verkleinern Sie die Batchgröße, schließen Sie andere Programme darauf, oder trainieren Sie auf der CPU.</translation>
    </message>
    <message>
        <source>The machine ran out of memory. Lower the batch size or the model’s sizes.</source>
        <translation>Der Rechner hat keinen Speicher mehr. Verkleinern Sie die Batchgröße oder das Modell.</translation>
    </message>
    <message>
        <source>Run %1 learned from this dataset with nothing held out, so it cannot be scored on it.</source>
        <translation>Lauf %1 hat aus diesem Datensatz gelernt, ohne etwas zurückzuhalten, und kann darauf nicht bewertet werden.</translation>
    </message>
    <message>
        <source>Run %1 is still training. Wait for it to end, or stop it.</source>
        <translation>Lauf %1 trainiert noch. Warten Sie sein Ende ab, oder halten Sie ihn an.</translation>
    </message>
    <message>
        <source>The weights of %1 do not fit its config.json: %2.</source>
        <translation>Die Gewichte von %1 passen nicht zu seiner config.json: %2.</translation>
    </message>
    <message>
        <source>The config.json of %1 has no usable %2.</source>
        <translation>Die config.json von %1 hat kein brauchbares %2.</translation>
    </message>
    <message>
        <source>%1 has %2 = %3, which Epilogue does not support.</source>
        <translation>%1 hat %2 = %3, was Epilogue nicht unterstützt.</translation>
    </message>
    <message>
        <source>%1 has the architecture “%2”. Epilogue runs bert, distilbert, roberta, modernbert and gpt2 here, and llama, qwen2 and qwen3 in the model language-model.</source>
        <translation>%1 hat die Architektur „%2“. Epilogue führt hier bert, distilbert, roberta, modernbert und gpt2 aus, und llama, qwen2 und qwen3 im Modell language-model.</translation>
    </message>
    <message>
        <source>%1 is not a JSON object: %2.</source>
        <translation>%1 ist kein JSON-Objekt: %2.</translation>
    </message>
    <message>
        <source>it is a list</source>
        <translation>es ist eine Liste</translation>
    </message>
    <message>
        <source>%1 is over the limit of %L2 weights.</source>
        <translation>%1 überschreitet die Grenze von %L2 Gewichten.</translation>
    </message>
    <message>
        <source>In place of GloVe, vectors can be learned, or drawn from a transformer.</source>
        <translation>Statt GloVe lassen sich Vektoren lernen oder aus einem Transformer gewinnen.</translation>
    </message>
    <message>
        <source>Comparing stories</source>
        <translation>Geschichten werden verglichen</translation>
    </message>
    <message>
        <source>The vocabulary of %1 has no whole words to draw vectors from.</source>
        <translation>Das Vokabular von %1 hat keine ganzen Wörter, aus denen sich Vektoren gewinnen ließen.</translation>
    </message>
    <message>
        <source>Drawing word vectors</source>
        <translation>Wortvektoren werden gewonnen</translation>
    </message>
    <message>
        <source>its vocabulary lacks the piece “%1”</source>
        <translation>seinem Vokabular fehlt das Stück „%1“</translation>
    </message>
    <message>
        <source>it uses %1, which Epilogue does not support</source>
        <translation>er nutzt %1, was Epilogue nicht unterstützt</translation>
    </message>
    <message>
        <source>it adds words such as “%1”, which Epilogue does not support</source>
        <translation>er fügt Wörter wie „%1“ hinzu, was Epilogue nicht unterstützt</translation>
    </message>
    <message>
        <source>it has ids outside the model’s %1</source>
        <translation>er hat IDs außerhalb der %1 des Modells</translation>
    </message>
    <message>
        <source>The tokenizer of %1 cannot be used: %2.</source>
        <translation>Der Tokenizer von %1 ist nicht nutzbar: %2.</translation>
    </message>
    <message>
        <source>The vectors of %1 do not match its list of words.</source>
        <translation>Die Vektoren von %1 passen nicht zu seiner Wortliste.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>32-bit</source>
        <translation>32 Bit</translation>
    </message>
    <message>
        <source>16-bit (bf16)</source>
        <translation>16 Bit (bf16)</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>0 takes one for each core, up to 8. The same seed and threads give the same result.</source>
        <translation>0 nimmt einen je Kern, bis zu 8. Gleicher Seed und gleiche Threads ergeben dasselbe Ergebnis.</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Passes over the training folds. Each fold keeps its best held-out epoch.</source>
        <translation>Durchgänge durch die Trainings-Folds. Jeder Fold behält seine beste zurückgehaltene Epoche.</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Folds</translation>
    </message>
    <message>
        <source>The parts that the training set is split into, by story. Each is held out in turn.</source>
        <translation>Die Teile, in die die Trainingsmenge nach Geschichten zerlegt wird. Jeder wird einmal zurückgehalten.</translation>
    </message>
    <message>
        <source>Folds to train</source>
        <translation>Trainierte Folds</translation>
    </message>
    <message>
        <source>Train only the first few folds, for a quick look. 0 trains all.</source>
        <translation>Nur die ersten Folds trainieren, für einen schnellen Blick. 0 trainiert alle.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>The number format of matrix products. auto takes bf16 on a CPU that has it in hardware.</source>
        <translation>Das Zahlenformat der Matrixprodukte. auto nimmt bf16 auf einer CPU, die es in Hardware hat.</translation>
    </message>
    <message>
        <source>Seconds between saves</source>
        <translation>Sekunden je Sicherung</translation>
    </message>
    <message>
        <source>After an epoch, the state to resume from is saved if this long has passed. A fold that has ended is always saved.</source>
        <translation>Nach einer Epoche wird der Stand zum Fortsetzen gesichert, wenn so viel Zeit vergangen ist. Ein beendeter Fold wird immer gesichert.</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n run(s)</source>
        <translation>
            <numerusform>%1, %n Lauf</numerusform>
            <numerusform>%1, %n Läufe</numerusform>
        </translation>
    </message>
    <message>
        <source>#%1, fold %2</source>
        <translation>#%1, Fold %2</translation>
    </message>
    <message>
        <source>This run has %1=%2. %3</source>
        <translation>Dieser Lauf hat %1=%2. %3</translation>
    </message>
    <message>
        <source>Trying other stories’ plots</source>
        <translation>Handlungen anderer Geschichten werden ausprobiert</translation>
    </message>
    <message>
        <source>It was stopped while its use of the plot was being checked. Its results are whole.</source>
        <translation>Der Lauf wurde angehalten, während geprüft wurde, ob er die Handlung nutzt. Seine Ergebnisse sind vollständig.</translation>
    </message>
    <message>
        <source>Its results are whole, but its use of the plot could not be checked. %1</source>
        <translation>Seine Ergebnisse sind vollständig, aber ob er die Handlung nutzt, ließ sich nicht prüfen. %1</translation>
    </message>
    <message>
        <source>Try a lower learning rate, or vectors that know more of the words.</source>
        <translation>Versuchen Sie eine kleinere Lernrate oder Vektoren, die mehr Wörter kennen.</translation>
    </message>
    <message>
        <source>Fold %1 has nothing to learn from, since the other folds’ items share their endings with its own.</source>
        <translation>Fold %1 hat nichts zu lernen, da die Aufgaben der anderen Folds ihre Enden mit seinen teilen.</translation>
    </message>
    <message>
        <source>It may not know the items’ language.</source>
        <translation>Vielleicht kennt es die Sprache der Aufgaben nicht.</translation>
    </message>
    <message>
        <source>The model gives all of an item’s endings the same score.</source>
        <translation>Das Modell gibt allen Enden einer Aufgabe denselben Wert.</translation>
    </message>
    <message>
        <source>This run belongs on %1, which this machine lacks. Resume it there, or duplicate it.</source>
        <translation>Dieser Lauf gehört auf %1, die diesem Rechner fehlt. Setzen Sie ihn dort fort, oder duplizieren Sie ihn.</translation>
    </message>
    <message>
        <source>“%1” is a corpus of whole stories. Training needs items with two or more endings and their answers.</source>
        <translation>„%1“ ist ein Korpus ganzer Geschichten. Das Training braucht Aufgaben mit zwei oder mehr Enden und ihren Lösungen.</translation>
    </message>
    <message>
        <source>“%1” has no answers. Choose a dataset that has, and give this one as the test set.</source>
        <translation>„%1“ hat keine Lösungen. Wählen Sie einen Datensatz mit Lösungen, und geben Sie diesen als Testmenge an.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n item(s) with an answer. Training in %2 folds needs at least %2.</source>
        <translation>
            <numerusform>„%1“ hat %n Aufgabe mit Lösung. Ein Training in %2 Folds braucht mindestens %2.</numerusform>
            <numerusform>„%1“ hat %n Aufgaben mit Lösung. Ein Training in %2 Folds braucht mindestens %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) without an answer were left out of training.</source>
        <translation>
            <numerusform>%n Aufgabe ohne Lösung blieb im Training außen vor.</numerusform>
            <numerusform>%n Aufgaben ohne Lösung blieben im Training außen vor.</numerusform>
        </translation>
    </message>
    <message>
        <source>The test set is the training set, so only held-out accuracy is reported.</source>
        <translation>Die Testmenge ist die Trainingsmenge, daher wird nur die zurückgehaltene Genauigkeit berichtet.</translation>
    </message>
    <message>
        <source>“%1” is a version of the training set, so each item is scored by the fold that held it out. That figure is optimistic, and no test.</source>
        <translation>„%1“ ist eine Version der Trainingsmenge, daher bewertet jede Aufgabe der Fold, der sie zurückhielt. Diese Zahl ist optimistisch und kein Test.</translation>
    </message>
    <message>
        <source>They inflate the test accuracy, unless they are left out.</source>
        <translation>Sie blähen die Testgenauigkeit auf, sofern sie nicht ausgelassen werden.</translation>
    </message>
    <message>
        <source>The items will be sent to %1, in up to %2 requests. If that is another computer, they leave this one.</source>
        <translation>Die Aufgaben werden in bis zu %2 Anfragen an %1 gesendet. Ist das ein anderer Rechner, verlassen sie diesen.</translation>
    </message>
    <message>
        <source>“%1” has no answers, so it gets predictions but no accuracy.</source>
        <translation>„%1“ hat keine Lösungen und erhält daher Vorhersagen, aber keine Genauigkeit.</translation>
    </message>
    <message>
        <source>%1 learns from a corpus of whole stories, such as ROCStories. Choose one.</source>
        <translation>%1 lernt aus einem Korpus ganzer Geschichten wie ROCStories. Wählen Sie eines.</translation>
    </message>
    <message>
        <source>They are left out of the test.</source>
        <translation>Sie bleiben im Test außen vor.</translation>
    </message>
    <message>
        <source>%1 does not use a corpus.</source>
        <translation>%1 nutzt kein Korpus.</translation>
    </message>
    <message>
        <source>#%1 %2</source>
        <translation>#%1 %2</translation>
    </message>
    <message>
        <source> ⚠ %L1 seen in training</source>
        <translation> ⚠ %L1 im Training gesehen</translation>
    </message>
    <message>
        <source>%1, held out (optimistic)</source>
        <translation>%1, zurückgehalten (optimistisch)</translation>
    </message>
    <message>
        <source>%1, best fold</source>
        <translation>%1, bester Fold</translation>
    </message>
    <message>
        <source>%1, all folds together</source>
        <translation>%1, alle Folds zusammen</translation>
    </message>
    <message>
        <source>%1, endings alone: %2</source>
        <translation>%1, nur Enden: %2</translation>
    </message>
    <message>
        <source>Whole story, attention LSTM</source>
        <translation>Ganze Geschichte, Attention-LSTM</translation>
    </message>
    <message>
        <source>Whole story, LSTM</source>
        <translation>Ganze Geschichte, LSTM</translation>
    </message>
    <message numerus="yes">
        <source>It has met %Ln item(s) of this dataset in training.</source>
        <translation>
            <numerusform>Er hat %Ln Aufgabe dieses Datensatzes im Training gesehen.</numerusform>
            <numerusform>Er hat %Ln Aufgaben dieses Datensatzes im Training gesehen.</numerusform>
        </translation>
    </message>
    <message>
        <source> ⚠ leak</source>
        <translation> ⚠ Leck</translation>
    </message>
    <message>
        <source>on %1 held-out items of “%2”</source>
        <translation>bei %1 zurückgehaltenen Aufgaben von „%2“</translation>
    </message>
    <message>
        <source>on %1 items of “%2”</source>
        <translation>bei %1 Aufgaben von „%2“</translation>
    </message>
    <message>
        <source>This run uses the plot: with another story’s plot, its accuracy %1 falls from %2 to %3.</source>
        <translation>Dieser Lauf nutzt die Handlung: Mit der einer anderen Geschichte fällt seine Genauigkeit %1 von %2 auf %3.</translation>
    </message>
    <message>
        <source>The plot is unused: another story’s plot changes %1 of this run’s answers %2.</source>
        <translation>Die Handlung bleibt ungenutzt: Die einer anderen Geschichte ändert %1 der Antworten dieses Laufs %2.</translation>
    </message>
    <message>
        <source>The plot is not shown to help: another story’s plot changes %1 of this run’s answers %2, and its accuracy goes from %3 to %4, which is no reliable fall.</source>
        <translation>Dass die Handlung hilft, ist nicht gezeigt: Die Handlung einer anderen Geschichte ändert %1 Antworten dieses Laufs %2, und seine Genauigkeit geht von %3 auf %4, was kein verlässlicher Rückgang ist.</translation>
    </message>
    <message>
        <source>Items that chose a run’s epochs must show a larger fall than others.</source>
        <translation>Aufgaben, nach denen die Epochen eines Laufs gewählt wurden, müssen einen größeren Abfall zeigen als andere.</translation>
    </message>
    <message>
        <source>The plot is unused: this run is given only the endings.</source>
        <translation>Die Handlung bleibt ungenutzt: Dieser Lauf erhält nur die Enden.</translation>
    </message>
    <message>
        <source>Whether this run uses the plot has not been checked.</source>
        <translation>Ob dieser Lauf die Handlung nutzt, wurde nicht geprüft.</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>Divergiert</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>Kollabiert</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>To be cancelled on %1</source>
        <translation>Wird auf %1 abgebrochen</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a safetensors file.</source>
        <translation>%1 ist beschädigt oder keine safetensors-Datei.</translation>
    </message>
    <message>
        <source>The weight “%1” has the type %2. Epilogue reads F32, F16 and BF16.</source>
        <translation>Das Gewicht „%1“ hat den Typ %2. Epilogue liest F32, F16 und BF16.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>The inverse of scikit-learn’s C.</source>
        <translation>Der Kehrwert von C in scikit-learn.</translation>
    </message>
    <message>
        <source>A feature must occur in this many training endings. The paper has 5.</source>
        <translation>Ein Merkmal muss in so vielen Trainingsenden vorkommen. Der Artikel hat 5.</translation>
    </message>
    <message>
        <source>Plain words</source>
        <translation>Wörter im Wortlaut</translation>
    </message>
    <message>
        <source>Add words and bigrams as they stand. The paper has only their classes.</source>
        <translation>Wörter und Bigramme hinzufügen, wie sie dastehen. Der Artikel hat nur ihre Klassen.</translation>
    </message>
    <message>
        <source>Use IDF</source>
        <translation>IDF nutzen</translation>
    </message>
    <message>
        <source>Weigh features by inverse document frequency. The paper does not.</source>
        <translation>Merkmale nach inverser Dokumenthäufigkeit gewichten. Der Artikel tut das nicht.</translation>
    </message>
    <message>
        <source>Logistic regression on the endings’ style. A corpus adds language-model features.</source>
        <translation>Logistische Regression auf dem Stil der Enden. Ein Korpus ergänzt Sprachmodell-Merkmale.</translation>
    </message>
    <message>
        <source>Style + language model</source>
        <translation>Stil + Sprachmodell</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>letters “%1”</source>
        <translation>Buchstaben „%1“</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>length in tokens</source>
        <translation>Länge in Token</translation>
    </message>
    <message>
        <source>Extracting style features</source>
        <translation>Stilmerkmale werden bestimmt</translation>
    </message>
    <message>
        <source>Run %1 holds imported predictions, and no model to score anything new with.</source>
        <translation>Lauf %1 enthält importierte Vorhersagen und kein Modell, um Neues zu bewerten.</translation>
    </message>
    <message>
        <source>Run %1 has no weights to score with: it is %2, and has not completed a fold.</source>
        <translation>Lauf %1 hat keine Gewichte zum Bewerten: Er ist %2 und hat keinen Fold abgeschlossen.</translation>
    </message>
    <message>
        <source>The weights of run %1 were dropped, so it cannot score anything new.</source>
        <translation>Die Gewichte von Lauf %1 wurden verworfen, er kann also nichts Neues bewerten.</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>The pretrained model. The run records its commit.</source>
        <translation>Das vortrainierte Modell. Der Lauf vermerkt seinen Commit.</translation>
    </message>
    <message>
        <source>Most tokens</source>
        <translation>Höchste Tokenzahl</translation>
    </message>
    <message>
        <source>The most tokens of a plot and an ending together that are read. A longer plot loses its beginning.</source>
        <translation>So viele Token von Handlung und Ende zusammen werden höchstens gelesen. Eine längere Handlung verliert ihren Anfang.</translation>
    </message>
    <message>
        <source>All items have the same plot, so there is no other to give them.</source>
        <translation>Alle Aufgaben haben dieselbe Handlung, also gibt es keine andere für sie.</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) reach the limit of %1 tokens. What is over it is not read.</source>
        <translation>
            <numerusform>%n Aufgabe erreicht die Grenze von %1 Token. Was darüber liegt, wird nicht gelesen.</numerusform>
            <numerusform>%n Aufgaben erreichen die Grenze von %1 Token. Was darüber liegt, wird nicht gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 does not give the likelihoods of a prompt’s tokens. Use ask=letter.</source>
        <translation>%1 liefert nicht die Likelihoods der Token eines Prompts. Nehmen Sie ask=letter.</translation>
    </message>
    <message>
        <source>The server gives no likelihoods, so it was asked for a letter, and the option score plays no part.</source>
        <translation>Der Server liefert keine Likelihoods, daher wurde er nach einem Buchstaben gefragt, und die Option score spielt keine Rolle.</translation>
    </message>
    <message>
        <source>The weights of %1 are no longer those that this run started from.</source>
        <translation>Die Gewichte von %1 sind nicht mehr die, mit denen dieser Lauf begann.</translation>
    </message>
    <message>
        <source>Opening the checkpoint</source>
        <translation>Der Checkpoint wird geöffnet</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Liest</translation>
    </message>
    <message>
        <source>The whole story</source>
        <translation>Die ganze Geschichte</translation>
    </message>
    <message>
        <source>Endings only</source>
        <translation>Nur Enden</translation>
    </message>
    <message>
        <source>The text that the model reads. What it gets right from the endings alone needs no story.</source>
        <translation>Der Text, den das Modell liest. Was es allein aus den Enden richtig löst, braucht keine Geschichte.</translation>
    </message>
    <message>
        <source>AdamW’s step size at its peak. After the warm-up it falls linearly to 0.</source>
        <translation>Die Schrittweite von AdamW am Höhepunkt. Nach dem Aufwärmen fällt sie linear auf 0.</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Aufwärmen</translation>
    </message>
    <message>
        <source>The share of all steps over which the learning rate rises.</source>
        <translation>Der Anteil aller Schritte, in dem die Lernrate steigt.</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>Gewichtszerfall</translation>
    </message>
    <message>
        <source>How strongly AdamW shrinks the weight matrices.</source>
        <translation>Wie stark AdamW die Gewichtsmatrizen schrumpfen lässt.</translation>
    </message>
    <message>
        <source>The share of the hidden states’ values that is zeroed in training.</source>
        <translation>Der Anteil der Werte verborgener Zustände, der im Training auf null gesetzt wird.</translation>
    </message>
    <message>
        <source>Reads the plot once</source>
        <translation>Liest die Handlung einmal</translation>
    </message>
    <message>
        <source>The endings see the plot, but the plot does not see them, so it is computed once for all of them. That is faster, and less accurate.</source>
        <translation>Die Enden sehen die Handlung, die Handlung aber nicht die Enden; so wird sie nur einmal für alle berechnet. Das ist schneller und weniger genau.</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>Leser</translation>
    </message>
    <message>
        <source>A small pretrained transformer that reads the whole story. It trains in minutes on a laptop.</source>
        <translation>Ein kleiner vortrainierter Transformer, der die ganze Geschichte liest. Auf einem Laptop ist er in Minuten trainiert.</translation>
    </message>
    <message>
        <source>Fine-tunes a pretrained transformer, on the whole story or the endings only.</source>
        <translation>Stimmt einen vortrainierten Transformer fein ab, auf der ganzen Geschichte oder nur den Enden.</translation>
    </message>
    <message>
        <source>%1, ending only</source>
        <translation>%1, nur Ende</translation>
    </message>
    <message>
        <source>%1 does not predict the next word. Zero-shot choice needs a gpt2 model.</source>
        <translation>%1 sagt nicht das nächste Wort vorher. Die Zero-Shot-Wahl braucht ein gpt2-Modell.</translation>
    </message>
    <message>
        <source>score=gain measures what the plot adds, so it needs plot=true.</source>
        <translation>score=gain misst, was die Handlung beiträgt, und braucht daher plot=true.</translation>
    </message>
    <message>
        <source>Takes the ending that GPT-2 finds likeliest. It learns nothing from the data.</source>
        <translation>Nimmt das Ende, das GPT-2 am wahrscheinlichsten findet. Es lernt nichts aus den Daten.</translation>
    </message>
    <message>
        <source>Without the plot, each ending is scored as the start of a text.</source>
        <translation>Ohne die Handlung wird jedes Ende als Textanfang bewertet.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>The ending’s log-likelihood per token, its sum, or what the sum gains from the plot.</source>
        <translation>Die Log-Likelihood des Endes je Token, ihre Summe oder was die Summe durch die Handlung gewinnt.</translation>
    </message>
    <message>
        <source>Per token</source>
        <translation>Je Token</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>The prompt “%1” has %2, which stands for nothing there.</source>
        <translation>Der Prompt „%1“ enthält %2, das dort für nichts steht.</translation>
    </message>
    <message>
        <source>A GPT-2, Llama, SmolLM, Qwen2 or Qwen3 model for the engine. The run records its commit.</source>
        <translation>Ein GPT-2-, Llama-, SmolLM-, Qwen2- oder Qwen3-Modell für die Engine. Der Lauf hält seinen Commit fest.</translation>
    </message>
    <message>
        <source>Or endpoint</source>
        <translation>Oder Endpunkt</translation>
    </message>
    <message>
        <source>In place of a checkpoint, an OpenAI-compatible server’s address up to /v1. The items are sent there. A key is read from EPILOGUE_API_KEY.</source>
        <translation>Statt eines Checkpoints die Adresse eines OpenAI-kompatiblen Servers bis /v1. Die Aufgaben werden dorthin gesendet. Ein Schlüssel wird aus EPILOGUE_API_KEY gelesen.</translation>
    </message>
    <message>
        <source>Its model</source>
        <translation>Sein Modell</translation>
    </message>
    <message>
        <source>The model’s name on that server. Kept answers are told apart by it, so give each model its own.</source>
        <translation>Der Name des Modells auf diesem Server. Gespeicherte Antworten werden danach unterschieden, also braucht jedes Modell seinen eigenen.</translation>
    </message>
    <message>
        <source>Ask for</source>
        <translation>Fragen nach</translation>
    </message>
    <message>
        <source>Each ending’s likelihood, or a letter from a list, once for each rotation of the list. auto takes likelihoods where they can be had.</source>
        <translation>Die Likelihood jedes Endes oder ein Buchstabe aus einer Liste, einmal je Drehung der Liste. auto nimmt Likelihoods, wo es sie gibt.</translation>
    </message>
    <message>
        <source>Likelihoods</source>
        <translation>Likelihoods</translation>
    </message>
    <message>
        <source>A letter</source>
        <translation>Einem Buchstaben</translation>
    </message>
    <message>
        <source>An ending’s log-likelihood: summed (acc in lm-evaluation-harness), per character (acc_norm), per token, or what the sum gains from the plot.</source>
        <translation>Die Log-Likelihood eines Endes: summiert (acc in lm-evaluation-harness), je Zeichen (acc_norm), je Token oder das, was die Summe durch die Handlung gewinnt.</translation>
    </message>
    <message>
        <source>Per character</source>
        <translation>Je Zeichen</translation>
    </message>
    <message>
        <source>Gain from the plot</source>
        <translation>Gewinn durch die Handlung</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Prompt</translation>
    </message>
    <message>
        <source>What an ending follows. {plot} stands for the plot, and \n for a line break.</source>
        <translation>Worauf ein Ende folgt. {plot} steht für die Handlung und \n für einen Zeilenumbruch.</translation>
    </message>
    <message>
        <source>Letter prompt</source>
        <translation>Prompt für Buchstaben</translation>
    </message>
    <message>
        <source>What asks for a letter. {options} stands for the list.</source>
        <translation>Was nach einem Buchstaben fragt. {options} steht für die Liste.</translation>
    </message>
    <message>
        <source>Without the plot, {plot} is empty.</source>
        <translation>Ohne die Handlung ist {plot} leer.</translation>
    </message>
    <message>
        <source>Another plot</source>
        <translation>Andere Handlung</translation>
    </message>
    <message>
        <source>Each item gets the plot of another story.</source>
        <translation>Jede Aufgabe bekommt die Handlung einer anderen Geschichte.</translation>
    </message>
    <message>
        <source>Chat template</source>
        <translation>Chat-Vorlage</translation>
    </message>
    <message>
        <source>In the engine, the prompt is a user’s message in the checkpoint’s chat format.</source>
        <translation>In der Engine ist der Prompt eine Nutzernachricht im Chat-Format des Checkpoints.</translation>
    </message>
    <message>
        <source>The most tokens that the engine reads. A longer prompt loses its beginning.</source>
        <translation>Wie viele Token die Engine höchstens liest. Ein längerer Prompt verliert seinen Anfang.</translation>
    </message>
    <message>
        <source>Answer tokens</source>
        <translation>Antwort-Token</translation>
    </message>
    <message>
        <source>The most that a server may write for a letter. A model that reasons first needs thousands.</source>
        <translation>Wie viel ein Server für einen Buchstaben höchstens schreiben darf. Ein Modell, das erst nachdenkt, braucht Tausende.</translation>
    </message>
    <message>
        <source>Requests at once</source>
        <translation>Gleichzeitige Anfragen</translation>
    </message>
    <message>
        <source>How many requests a server is sent side by side.</source>
        <translation>Wie viele Anfragen ein Server nebeneinander bekommt.</translation>
    </message>
    <message>
        <source>Give a checkpoint or an endpoint, not both.</source>
        <translation>Geben Sie einen Checkpoint oder einen Endpunkt an, nicht beides.</translation>
    </message>
    <message>
        <source>served_model needs an endpoint.</source>
        <translation>served_model braucht einen Endpunkt.</translation>
    </message>
    <message>
        <source>chat is for the engine. A server applies its own template when it is asked for a letter.</source>
        <translation>chat gilt für die Engine. Ein Server wendet seine eigene Vorlage an, wenn er nach einem Buchstaben gefragt wird.</translation>
    </message>
    <message>
        <source>swap gives another story’s plot, so it needs plot=true.</source>
        <translation>swap gibt die Handlung einer anderen Geschichte und braucht daher plot=true.</translation>
    </message>
    <message>
        <source>Both prompts need {plot}, and letter_prompt needs {options} too.</source>
        <translation>Beide Prompts brauchen {plot}, und letter_prompt auch {options}.</translation>
    </message>
    <message>
        <source>%1, zero-shot</source>
        <translation>%1, Zero-Shot</translation>
    </message>
    <message>
        <source>%1, zero-shot, ending only</source>
        <translation>%1, Zero-Shot, nur Ende</translation>
    </message>
    <message>
        <source>The stored item “%1” is damaged.</source>
        <translation>Die gespeicherte Aufgabe „%1“ ist beschädigt.</translation>
    </message>
    <message>
        <source>The project already has a dataset named “%1”. Choose another name.</source>
        <translation>Das Projekt hat schon einen Datensatz namens „%1“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Saving and indexing</source>
        <translation>Speichern und indizieren</translation>
    </message>
    <message>
        <source>Saving the items</source>
        <translation>Aufgaben werden gespeichert</translation>
    </message>
    <message>
        <source>“%1” is not a corpus: its items have several endings.</source>
        <translation>„%1“ ist kein Korpus: Seine Aufgaben haben mehrere Enden.</translation>
    </message>
    <message>
        <source>“%1” is a corpus of whole stories, with no endings to choose between.</source>
        <translation>„%1“ ist ein Korpus ganzer Geschichten, ohne Enden zur Auswahl.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is used by %n run(s), which would have to be deleted first.</source>
        <translation>
            <numerusform>„%1“ wird von %n Lauf genutzt, der zuerst gelöscht werden müsste.</numerusform>
            <numerusform>„%1“ wird von %n Läufen genutzt, die zuerst gelöscht werden müssten.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is used by a study, which would have to be deleted first.</source>
        <translation>„%1“ wird von einer Studie genutzt, die zuerst gelöscht werden müsste.</translation>
    </message>
    <message>
        <source>The dataset is no longer in the project.</source>
        <translation>Der Datensatz ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>There is no dataset named “%1”. The project has none yet.</source>
        <translation>Es gibt keinen Datensatz namens „%1“. Das Projekt hat noch keinen.</translation>
    </message>
    <message>
        <source>There is no dataset named “%1”. The project has: %2.</source>
        <translation>Es gibt keinen Datensatz namens „%1“. Das Projekt hat: %2.</translation>
    </message>
    <message>
        <source>“%1” has no item with the id “%2”.</source>
        <translation>„%1“ hat keine Aufgabe mit der ID „%2“.</translation>
    </message>
    <message>
        <source>The item is no longer in the project.</source>
        <translation>Die Aufgabe ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>Model-written for Epilogue, with planted ending cues</source>
        <translation>Von einem Modell für Epilogue geschrieben, mit absichtlichen Hinweisen in den Enden</translation>
    </message>
    <message>
        <source>Model-written for Epilogue; each wrong ending is another story’s right one</source>
        <translation>Von einem Modell für Epilogue geschrieben; jedes falsche Ende ist das richtige einer anderen Geschichte</translation>
    </message>
    <message>
        <source>Model-written for Epilogue, on eight themes</source>
        <translation>Von einem Modell für Epilogue geschrieben, zu acht Themen</translation>
    </message>
    <message>
        <source>Merging %1</source>
        <translation>%1 wird zusammengeführt</translation>
    </message>
    <message>
        <source>The project that came back does not hold run %1.</source>
        <translation>Das zurückgekommene Projekt enthält Lauf %1 nicht.</translation>
    </message>
    <message>
        <source>The name “%1” was taken, so the newcomer is “%2”.</source>
        <translation>Der Name „%1“ war vergeben, der Neuzugang heißt daher „%2“.</translation>
    </message>
    <message>
        <source>“%1” differs between the projects. This project’s was kept.</source>
        <translation>„%1“ unterscheidet sich zwischen den Projekten. Die Fassung dieses Projekts wurde behalten.</translation>
    </message>
    <message>
        <source>Both drafts of “%1” edit some of the same items. This project’s edits were kept.</source>
        <translation>Beide Entwürfe von „%1“ ändern teils dieselben Aufgaben. Die Änderungen dieses Projekts wurden behalten.</translation>
    </message>
    <message>
        <source>“%1” has another parent in the other project. This project’s was kept.</source>
        <translation>„%1“ hat im anderen Projekt einen anderen Vorgänger. Der dieses Projekts wurde behalten.</translation>
    </message>
    <message>
        <source>“%1” had not ended. Merge again once it has.</source>
        <translation>„%1“ war noch nicht beendet. Führen Sie danach erneut zusammen.</translation>
    </message>
    <message>
        <source>“%1” is excluded in the other project, and now here too.</source>
        <translation>„%1“ ist im anderen Projekt ausgeschlossen und nun auch hier.</translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s) of “%1” differ between the projects. This project’s were kept.</source>
        <translation>
            <numerusform>%n Antwort von „%1“ unterscheidet sich zwischen den Projekten. Die dieses Projekts bleiben.</numerusform>
            <numerusform>%n Antworten von „%1“ unterscheiden sich zwischen den Projekten. Die dieses Projekts bleiben.</numerusform>
        </translation>
    </message>
    <message>
        <source>New here: datasets %L1, runs %L2, studies %L3, answers %L4.</source>
        <translation>Neu hier: Datensätze %L1, Läufe %L2, Studien %L3, Antworten %L4.</translation>
    </message>
    <message>
        <source>A project cannot be merged into itself.</source>
        <translation>Ein Projekt lässt sich nicht mit sich selbst zusammenführen.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Ein Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>The participant is no longer in the study.</source>
        <translation>Die Person ist nicht mehr in der Studie.</translation>
    </message>
    <message>
        <source>The study already has a participant named “%1”.</source>
        <translation>Die Studie hat schon eine Person namens „%1“.</translation>
    </message>
    <message>
        <source>Excluding a participant needs a reason.</source>
        <translation>Der Ausschluss einer Person braucht einen Grund.</translation>
    </message>
    <message>
        <source>%1 has project format %2, which is newer than this Epilogue can read (format %3). Update Epilogue to open it. The file was not changed.</source>
        <translation>%1 hat das Projektformat %2, das neuer ist, als dieses Epilogue lesen kann (Format %3). Aktualisieren Sie Epilogue. Die Datei wurde nicht verändert.</translation>
    </message>
    <message>
        <source>%1 is not an Epilogue project. The file was not changed.</source>
        <translation>%1 ist kein Epilogue-Projekt. Die Datei wurde nicht verändert.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a project.</source>
        <translation>%1 ist ein Ordner, kein Projekt.</translation>
    </message>
    <message>
        <source>There is no project at %1.</source>
        <translation>Unter %1 gibt es kein Projekt.</translation>
    </message>
    <message>
        <source>%1 is on a network drive, and another program has it open in a way that is safe only on a local disk. Close it there first.</source>
        <translation>%1 liegt auf einem Netzlaufwerk, und ein anderes Programm hat es so geöffnet, wie es nur auf einer lokalen Platte sicher ist. Schließen Sie es zuerst dort.</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name for the new project.</source>
        <translation>%1 gibt es schon. Wählen Sie einen anderen Namen für das neue Projekt.</translation>
    </message>
    <message>
        <source>That is the open project itself. Choose another name for the copy.</source>
        <translation>Das ist das geöffnete Projekt selbst. Wählen Sie einen anderen Namen für die Kopie.</translation>
    </message>
    <message>
        <source>%1 is open in another window, or was not closed properly. Close it, or choose another name for the copy.</source>
        <translation>%1 ist in einem anderen Fenster geöffnet oder wurde nicht richtig geschlossen. Schließen Sie es, oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The other project is damaged. Nothing was merged.</source>
        <translation>Das andere Projekt ist beschädigt. Nichts wurde zusammengeführt.</translation>
    </message>
    <message>
        <source>The project already has a rule named “%1”. Choose another name.</source>
        <translation>Das Projekt hat schon eine Regel namens „%1“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The project already has a sentiment analyser named “%1”. Choose another name.</source>
        <translation>Das Projekt hat schon einen Stimmungsanalysator namens „%1“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The sentiment analyser is no longer in the project.</source>
        <translation>Der Stimmungsanalysator ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>Run %1 was sent to %2, and is not back. Collect or cancel it on the Train page, or with `epilogue jobs`.</source>
        <translation>Lauf %1 wurde an %2 geschickt und ist nicht zurück. Holen Sie ihn auf der Seite Training oder mit `epilogue jobs` ab, oder brechen Sie ihn dort ab.</translation>
    </message>
    <message>
        <source>Run %1 is under way on %2. If its program there has ended, say so with Stop in the window, or with `epilogue mark-interrupted`.</source>
        <translation>Lauf %1 läuft auf %2. Wenn sein Programm dort beendet ist, teilen Sie das mit „Anhalten“ im Fenster oder mit `epilogue mark-interrupted` mit.</translation>
    </message>
    <message>
        <source>“%1” has not ended. Stop it before deleting anything of it.</source>
        <translation>„%1“ ist nicht beendet. Halten Sie ihn an, bevor Sie etwas davon löschen.</translation>
    </message>
    <message>
        <source>Run %1 is %2. Only a stopped, interrupted or failed run that has kept its weights can be resumed.</source>
        <translation>Lauf %1 ist %2. Fortsetzen lässt sich nur ein angehaltener, unterbrochener oder gescheiterter Lauf, der seine Gewichte noch hat.</translation>
    </message>
    <message>
        <source>The project has no run %1.</source>
        <translation>Das Projekt hat keinen Lauf %1.</translation>
    </message>
    <message>
        <source>This dataset already has a slice named “%1”. Choose another name.</source>
        <translation>Dieser Datensatz hat schon einen Ausschnitt namens „%1“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The dataset has no slice named “%1”.</source>
        <translation>Der Datensatz hat keinen Ausschnitt namens „%1“.</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>der Datenträger ist voll</translation>
    </message>
    <message>
        <source>its drive cannot lock files (%1). Copy it to another drive</source>
        <translation>sein Laufwerk kann keine Dateien sperren (%1). Kopieren Sie es auf ein anderes Laufwerk</translation>
    </message>
    <message>
        <source>the disk is full or failing (%1)</source>
        <translation>der Datenträger ist voll oder defekt (%1)</translation>
    </message>
    <message>
        <source>another program is keeping it locked</source>
        <translation>ein anderes Programm hält es gesperrt</translation>
    </message>
    <message>
        <source>it or its folder is read-only, or its disk was full when it was opened</source>
        <translation>es oder sein Ordner ist schreibgeschützt, oder die Platte war beim Öffnen voll</translation>
    </message>
    <message>
        <source>the file is damaged or incomplete</source>
        <translation>die Datei ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>Cannot use the project %1: %2.</source>
        <translation>Das Projekt %1 ist nicht nutzbar: %2.</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>%1 lässt sich nicht öffnen: %2.</translation>
    </message>
    <message>
        <source>The study has answers, so its design can no longer change.</source>
        <translation>Die Studie hat Antworten, ihr Aufbau lässt sich daher nicht mehr ändern.</translation>
    </message>
    <message>
        <source>The project already has a study named “%1”. Choose another name.</source>
        <translation>Das Projekt hat schon eine Studie namens „%1“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>There is no study named “%1”. The project has none yet.</source>
        <translation>Es gibt keine Studie namens „%1“. Das Projekt hat noch keine.</translation>
    </message>
    <message>
        <source>There is no study named “%1”. The project has: %2.</source>
        <translation>Es gibt keine Studie namens „%1“. Das Projekt hat: %2.</translation>
    </message>
    <message>
        <source>The study is no longer in the project.</source>
        <translation>Die Studie ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>A row of %1 belongs to something that is missing from %2.</source>
        <translation>Eine Zeile von %1 gehört zu etwas, das in %2 fehlt.</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>Läufe: %1</translation>
    </message>
    <message>
        <source>The predictions of: %1</source>
        <translation>Die Vorhersagen von: %1</translation>
    </message>
    <message>
        <source>Stories labelled with an arc: %L1</source>
        <translation>Geschichten mit zugewiesenem Bogen: %L1</translation>
    </message>
    <message numerus="yes">
        <source>A draft with %Ln edit(s)</source>
        <translation>
            <numerusform>Ein Entwurf mit %Ln Änderung</numerusform>
            <numerusform>Ein Entwurf mit %Ln Änderungen</numerusform>
        </translation>
    </message>
    <message>
        <source>What it shows of the changes in: %1</source>
        <translation>Was er von den Änderungen zeigt in: %1</translation>
    </message>
    <message>
        <source>Studies: %1</source>
        <translation>Studien: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %Ln answer(s)</source>
        <translation>
            <numerusform>%1, mit %Ln Antwort</numerusform>
            <numerusform>%1, mit %Ln Antworten</numerusform>
        </translation>
    </message>
    <message>
        <source>Slices: %1</source>
        <translation>Ausschnitte: %1</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>Greift bei</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Where it applies</source>
        <translation>Wo sie greift</translation>
    </message>
    <message>
        <source>Sentiment is by %1.</source>
        <translation>Die Stimmung stammt von %1.</translation>
    </message>
    <message>
        <source>The trigrams are from “%1”.</source>
        <translation>Die Trigramme stammen aus „%1“.</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>%1 of %2 words and bigrams give the answer away, by a sign test at a false discovery rate of 5%.</source>
        <translation>%1 von %2 Wörtern und Bigrammen verraten die Lösung, nach einem Vorzeichentest mit einer Falscherkennungsrate von 5 %.</translation>
    </message>
    <message>
        <source>The most significant cues in “%1”.</source>
        <translation>Die signifikantesten Hinweise in „%1“.</translation>
    </message>
    <message>
        <source>Only items count in which some endings have the cue and others lack it. Right: the right ending is among those that have it. Effect: how far the share of Right lies from chance, in points. A cue with a positive effect marks right endings.</source>
        <translation>Es zählen nur Aufgaben, in denen manche Enden den Hinweis haben und andere nicht. Richtig: Das richtige Ende gehört zu denen, die ihn haben. Effekt: wie weit der Anteil von Richtig vom Zufall abliegt, in Punkten. Ein Hinweis mit positivem Effekt kennzeichnet richtige Enden.</translation>
    </message>
    <message>
        <source>Above chance</source>
        <translation>Über dem Zufall</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>%1 on “%2”, by %3.</source>
        <translation>%1 auf „%2“, nach %3.</translation>
    </message>
    <message>
        <source>The 95% intervals are corrected for the number of groups.</source>
        <translation>Die 95-%-Intervalle sind für die Zahl der Gruppen korrigiert.</translation>
    </message>
    <message>
        <source>Other dataset</source>
        <translation>Anderer Datensatz</translation>
    </message>
    <message>
        <source>Items with a plot from it</source>
        <translation>Aufgaben mit einer Handlung daraus</translation>
    </message>
    <message>
        <source>With the same endings too</source>
        <translation>Auch mit denselben Enden</translation>
    </message>
    <message>
        <source>But another answer</source>
        <translation>Aber mit anderer Antwort</translation>
    </message>
    <message>
        <source>Others with most of their text from it</source>
        <translation>Weitere mit dem Großteil ihres Textes daraus</translation>
    </message>
    <message>
        <source>Items of “%1” that may be flawed.</source>
        <translation>Aufgaben von „%1“, die Mängel haben könnten.</translation>
    </message>
    <message>
        <source>Texts were compared by a program, and a likeness can be harmless.</source>
        <translation>Die Texte hat ein Programm verglichen, und eine Ähnlichkeit kann harmlos sein.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s), of which %L1 have an answer.</source>
        <translation>
            <numerusform>%Ln Aufgabe, davon %L1 mit Lösung.</numerusform>
            <numerusform>%Ln Aufgaben, davon %L1 mit Lösung.</numerusform>
        </translation>
    </message>
    <message>
        <source>The items come from “%1” (%2), whose licence and credits apply.</source>
        <translation>Die Aufgaben stammen aus „%1“ (%2), dessen Lizenz und Nennungen gelten.</translation>
    </message>
    <message>
        <source>Mirrored pairs, whose endings are the same and whose answers differ: %L1. The field %2 links them.</source>
        <translation>Gespiegelte Paare mit gleichen Enden und verschiedenen Lösungen: %L1. Das Feld %2 verbindet sie.</translation>
    </message>
    <message>
        <source>Items with text that the model %1 wrote: %2. They have the field %3.</source>
        <translation>Aufgaben mit Text, den das Modell %1 geschrieben hat: %2. Sie haben das Feld %3.</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Flaw</source>
        <translation>Mangel</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Since “%1”: %2.</source>
        <translation>Seit „%1“: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The table leaves out %Ln further cue(s).</source>
        <translation>
            <numerusform>Die Tabelle lässt %Ln weiteren Hinweis aus.</numerusform>
            <numerusform>Die Tabelle lässt %Ln weitere Hinweise aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>id, plot, endings, and the answer, counting from 1</source>
        <translation>ID, Handlung, Enden und die Lösung, gezählt ab 1</translation>
    </message>
    <message>
        <source>the same in the layout of Story Cloze</source>
        <translation>dasselbe im Aufbau von Story Cloze</translation>
    </message>
    <message>
        <source>every change since the original, version by version, with its reason</source>
        <translation>jede Änderung seit dem Original, Version für Version, mit ihrem Grund</translation>
    </message>
    <message>
        <source>the items with an answer, as a task for lm-evaluation-harness</source>
        <translation>die Aufgaben mit Lösung, als Task für lm-evaluation-harness</translation>
    </message>
    <message>
        <source>Run the task from this folder:</source>
        <translation>Starten Sie den Task aus diesem Ordner:</translation>
    </message>
    <message>
        <source>Audited with Epilogue %1. SHA-256 of the items: %2</source>
        <translation>Geprüft mit Epilogue %1. SHA-256 der Aufgaben: %2</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Helps by</source>
        <translation>Hilft um</translation>
    </message>
    <message>
        <source>Last sentence</source>
        <translation>Letzter Satz</translation>
    </message>
    <message>
        <source>%1 before the last</source>
        <translation>%1 vor dem letzten</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln item(s), no sentence of the plot moves the odds by as much as 5% on average.</source>
        <translation>
            <numerusform>Bei %Ln Aufgabe ändert kein Satz der Handlung die Chancen im Mittel auch nur um 5 %.</numerusform>
            <numerusform>Bei %Ln Aufgaben ändert kein Satz der Handlung die Chancen im Mittel auch nur um 5 %.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln item(s), a sentence moves the odds about %1, and no one position is shown to matter most.</source>
        <translation>
            <numerusform>Bei %Ln Aufgabe ändert ein Satz die Chancen um etwa %1, und keine Position ist nachweislich die wichtigste.</numerusform>
            <numerusform>Bei %Ln Aufgaben ändert ein Satz die Chancen um etwa %1, und keine Position ist nachweislich die wichtigste.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln item(s), the plot’s last sentence matters most: it moves the odds %1 on average.</source>
        <translation>
            <numerusform>Bei %Ln Aufgabe zählt der letzte Satz der Handlung am meisten: Er ändert die Chancen im Mittel um %1.</numerusform>
            <numerusform>Bei %Ln Aufgaben zählt der letzte Satz der Handlung am meisten: Er ändert die Chancen im Mittel um %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln item(s), the sentence %1 before the last matters most: it moves the odds %2 on average.</source>
        <translation>
            <numerusform>Bei %Ln Aufgabe zählt der Satz %1 vor dem letzten am meisten: Er ändert die Chancen im Mittel um %2.</numerusform>
            <numerusform>Bei %Ln Aufgaben zählt der Satz %1 vor dem letzten am meisten: Er ändert die Chancen im Mittel um %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reliance needs a run that has ended, and items with a plot and an answer that it has not learned from.</source>
        <translation>Dafür braucht es einen beendeten Lauf und Aufgaben mit Handlung und Antwort, aus denen er nicht gelernt hat.</translation>
    </message>
    <message>
        <source>A tie earns its share. p is of a sign test for a lead over guessing, corrected for all that was tried. Rules that saw the plot are no part of the verdict.</source>
        <translation>Ein Gleichstand zählt anteilig. p stammt aus einem Vorzeichentest auf einen Vorsprung vor dem Raten, korrigiert für alle Versuche. Regeln, die die Handlung sahen, gehen nicht ins Urteil ein.</translation>
    </message>
    <message>
        <source>Reads the story</source>
        <translation>Liest die Geschichte</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Menschen</translation>
    </message>
    <message>
        <source>Published figures for “%1” that were measured here too.</source>
        <translation>Veröffentlichte Werte für „%1“, die auch hier gemessen wurden.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>A held-out figure is optimistic, since the same items chose the run’s epochs.</source>
        <translation>Ein zurückgehaltener Wert ist optimistisch, da dieselben Aufgaben die Epochen des Laufs gewählt haben.</translation>
    </message>
    <message>
        <source>⚠ marks a figure that means little; the table of results says why.</source>
        <translation>⚠ markiert einen Wert, der wenig besagt; die Ergebnistabelle nennt den Grund.</translation>
    </message>
    <message>
        <source>Results on “%1”.</source>
        <translation>Ergebnisse auf „%1“.</translation>
    </message>
    <message>
        <source>%1 on “%2”, with the plots spoiled.</source>
        <translation>%1 auf „%2“, mit verdorbenen Handlungen.</translation>
    </message>
    <message>
        <source>%1, apart from this set’s own items</source>
        <translation>%1, ohne die eigenen Aufgaben dieser Menge</translation>
    </message>
    <message>
        <source>Leaks and flaws</source>
        <translation>Lecks und Mängel</translation>
    </message>
    <message>
        <source>Items of “%1” that occur in other datasets.</source>
        <translation>Aufgaben aus „%1“, die in anderen Datensätzen vorkommen.</translation>
    </message>
    <message>
        <source>Do the runs use the plot?</source>
        <translation>Nutzen die Läufe die Handlung?</translation>
    </message>
    <message>
        <source>Simple rules on “%1”.</source>
        <translation>Einfache Regeln auf „%1“.</translation>
    </message>
    <message>
        <source>Each run is checked on items of its own dataset that it has not learned from.</source>
        <translation>Jeder Lauf wird an Aufgaben seines eigenen Datensatzes geprüft, aus denen er nicht gelernt hat.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Beside the published figures</source>
        <translation>Neben den veröffentlichten Zahlen</translation>
    </message>
    <message>
        <source>The systems on “%1”. Rules for rare cues are shown only if they beat guessing.</source>
        <translation>Die Systeme auf „%1“. Regeln für seltene Hinweise erscheinen nur, wenn sie das Raten schlagen.</translation>
    </message>
    <message>
        <source>Controls for %1</source>
        <translation>Kontrollen für %1</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>%1, %2 and %3 themes on three levels.</source>
        <translation>%1, %2 und %3 Themen auf drei Ebenen.</translation>
    </message>
    <message>
        <source>They have not been checked yet.</source>
        <translation>Sie sind noch nicht geprüft.</translation>
    </message>
    <message>
        <source>The first level is stable: %1, where noise reaches %2.</source>
        <translation>Die erste Ebene ist stabil: %1, während Rauschen %2 erreicht.</translation>
    </message>
    <message>
        <source>They may be arbitrary: the first level’s stability is %1, and noise reaches %2.</source>
        <translation>Sie könnten willkürlich sein: Die Stabilität der ersten Ebene ist %1, und Rauschen erreicht %2.</translation>
    </message>
    <message>
        <source>The first level is loose: its stability of %1 beats noise at %2, but another sample would give other themes.</source>
        <translation>Die erste Ebene ist locker: Ihre Stabilität von %1 übertrifft Rauschen mit %2, aber eine andere Stichprobe ergäbe andere Themen.</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>Geschichten</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>Stabilität</translation>
    </message>
    <message>
        <source>Further phrases</source>
        <translation>Weitere Wendungen</translation>
    </message>
    <message>
        <source>The checks come after the map.</source>
        <translation>Die Prüfungen folgen nach der Karte.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The first level follows none of the things below by as much as %1.</source>
        <translation>Die erste Ebene folgt keinem der Merkmale unten mit %1 oder mehr.</translation>
    </message>
    <message>
        <source>The first level partly follows: %1.</source>
        <translation>Die erste Ebene folgt teilweise: %1.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Ebene %1</translation>
    </message>
    <message>
        <source>Stability, given the level above</source>
        <translation>Stabilität bei fester Ebene darüber</translation>
    </message>
    <message>
        <source>Stability of noise</source>
        <translation>Stabilität von Rauschen</translation>
    </message>
    <message>
        <source>Adjusted Rand with seed %1</source>
        <translation>Adjustierter Rand-Index mit Seed %1</translation>
    </message>
    <message>
        <source>Follows: %1</source>
        <translation>Folgt: %1</translation>
    </message>
    <message>
        <source>No arc is reliably commoner or rarer than among the same stories with their sentences shuffled.</source>
        <translation>Kein Bogen ist verlässlich häufiger oder seltener als in denselben Geschichten mit gemischten Sätzen.</translation>
    </message>
    <message>
        <source>The order of the sentences most favours “%1”: %2 of the stories, against %3 when they are shuffled.</source>
        <translation>Die Reihenfolge der Sätze begünstigt am meisten „%1“: %2 der Geschichten, gegenüber %3, wenn sie gemischt sind.</translation>
    </message>
    <message>
        <source>The order of the sentences most avoids “%1”: %2 of the stories, against %3 when they are shuffled.</source>
        <translation>Die Reihenfolge der Sätze meidet am meisten „%1“: %2 der Geschichten, gegenüber %3, wenn sie gemischt sind.</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>No arc is reliably commoner in one of these themes than in the others.</source>
        <translation>Kein Bogen ist in einem dieser Themen verlässlich häufiger als in den anderen.</translation>
    </message>
    <message>
        <source>The widest gap: %1 of “%2” have the arc “%3”, against %4 of the other themes.</source>
        <translation>Der größte Abstand: %1 von „%2“ haben den Bogen „%3“, gegenüber %4 der anderen Themen.</translation>
    </message>
    <message>
        <source>Distinctive words</source>
        <translation>Kennzeichnende Wörter</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Clusters of %1: %2</source>
        <translation>Cluster von %1: %2</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>The stories of “%1”, coloured by their coarsest theme. The axes have no unit, and distances between groups mean little.</source>
        <translation>Die Geschichten aus „%1“, gefärbt nach ihrem gröbsten Thema. Die Achsen haben keine Einheit, und Abstände zwischen Gruppen besagen wenig.</translation>
    </message>
    <message>
        <source>%1 of the %2 stories are drawn.</source>
        <translation>Gezeichnet sind %1 der %2 Geschichten.</translation>
    </message>
    <message>
        <source>Themes of %1: %2</source>
        <translation>Themen von %1: %2</translation>
    </message>
    <message>
        <source>The coarsest themes of “%1”.</source>
        <translation>Die gröbsten Themen von „%1“.</translation>
    </message>
    <message>
        <source>Checks of %1.</source>
        <translation>Prüfungen von %1.</translation>
    </message>
    <message>
        <source>Arcs</source>
        <translation>Bögen</translation>
    </message>
    <message>
        <source>The emotional arcs of “%1”.</source>
        <translation>Die Gefühlsbögen von „%1“.</translation>
    </message>
    <message>
        <source>▲ and ▼ mark a share that differs reliably from that of the same stories with their sentences shuffled.</source>
        <translation>▲ und ▼ markieren einen Anteil, der verlässlich von dem derselben Geschichten mit gemischten Sätzen abweicht.</translation>
    </message>
    <message>
        <source>The clusters of “%1”.</source>
        <translation>Die Cluster von „%1“.</translation>
    </message>
    <message>
        <source>Study of %1: %2</source>
        <translation>Studie zu %1: %2</translation>
    </message>
    <message>
        <source>Before: “%1”. After: “%2”.</source>
        <translation>Vorher: „%1“. Nachher: „%2“.</translation>
    </message>
    <message>
        <source>Before and after: %1</source>
        <translation>Vorher und nachher: %1</translation>
    </message>
    <message>
        <source>Changes since “%1”: %2.</source>
        <translation>Änderungen seit „%1“: %2.</translation>
    </message>
    <message>
        <source>Random forests on the endings’ words and lengths, cross-validated on these items</source>
        <translation>Random Forests auf Wörtern und Längen der Enden, auf diesen Aufgaben kreuzvalidiert</translation>
    </message>
    <message>
        <source>Each system on both versions.</source>
        <translation>Jedes System auf beiden Versionen.</translation>
    </message>
    <message>
        <source>What became of the cues.</source>
        <translation>Was aus den Hinweisen wurde.</translation>
    </message>
    <message>
        <source>What lies behind the figures</source>
        <translation>Was hinter den Zahlen steht</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Source: %1. Items: %2, of which %3 have an answer. Times tested on: %4. The hash is of the imported items, not of a file.</source>
        <translation>Quelle: %1. Aufgaben: %2, davon %3 mit Lösung. Als Test genutzt: %4-mal. Der Hash gilt den importierten Aufgaben, nicht einer Datei.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>An option that a command leaves out has this version’s default.</source>
        <translation>Eine Option, die ein Befehl auslässt, hat den Standardwert dieser Version.</translation>
    </message>
    <message>
        <source>The model %1: %2</source>
        <translation>Das Modell %1: %2</translation>
    </message>
    <message>
        <source>The style features: %1</source>
        <translation>Die Stilmerkmale: %1</translation>
    </message>
    <message>
        <source>The sentiment lexicon: %1</source>
        <translation>Das Stimmungslexikon: %1</translation>
    </message>
    <message>
        <source>The map of the stories: %1</source>
        <translation>Die Karte der Geschichten: %1</translation>
    </message>
    <message>
        <source>The calibration of the heatmap’s odds: %1</source>
        <translation>Die Kalibrierung der Chancen in der Heatmap: %1</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Literatur</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>Rules and cues</source>
        <translation>Regeln und Hinweise</translation>
    </message>
    <message>
        <source>By field</source>
        <translation>Nach Feld</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Atlas and clusters</source>
        <translation>Atlas und Cluster</translation>
    </message>
    <message>
        <source>Before and after a repair</source>
        <translation>Vor und nach einer Reparatur</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>Studien</translation>
    </message>
    <message>
        <source>Hashes and commands</source>
        <translation>Hashes und Befehle</translation>
    </message>
    <message>
        <source>A report has no section “%1”. Its sections are: %2.</source>
        <translation>Ein Bericht hat keinen Abschnitt „%1“. Seine Abschnitte sind: %2.</translation>
    </message>
    <message>
        <source>%1, a run of the model %2</source>
        <translation>%1, ein Lauf des Modells %2</translation>
    </message>
    <message>
        <source>Audit of %1</source>
        <translation>Prüfung von %1</translation>
    </message>
    <message>
        <source>Made on %1 with Epilogue %2. Is the benchmark solved by understanding, or by cues in its endings alone?</source>
        <translation>Erstellt am %1 mit Epilogue %2. Wird der Benchmark durch Verstehen gelöst oder allein durch Hinweise in seinen Enden?</translation>
    </message>
    <message>
        <source>The project has no items with answers.</source>
        <translation>Das Projekt hat keine Aufgaben mit Lösungen.</translation>
    </message>
    <message>
        <source>The chosen sections have nothing to show for these datasets.</source>
        <translation>Die gewählten Abschnitte haben für diese Datensätze nichts zu zeigen.</translation>
    </message>
    <message>
        <source>No item was answered under every control, so there is nothing to compare.</source>
        <translation>Keine Aufgabe wurde unter jeder Kontrolle beantwortet, also gibt es nichts zu vergleichen.</translation>
    </message>
    <message>
        <source>This run is a control: it is given other stories’ plots.</source>
        <translation>Dieser Lauf ist eine Kontrolle: Er bekommt die Handlungen anderer Geschichten.</translation>
    </message>
    <message>
        <source>Controls need a run that has ended, and has scored two or more of these items that have answers.</source>
        <translation>Kontrollen brauchen einen beendeten Lauf, der zwei oder mehr dieser Aufgaben mit Lösung bewertet hat.</translation>
    </message>
    <message>
        <source>Deep embedded clustering</source>
        <translation>Deep Embedded Clustering</translation>
    </message>
    <message>
        <source>Style features, ending only</source>
        <translation>Stilmerkmale, nur Ende</translation>
    </message>
    <message>
        <source>Style and language-model features</source>
        <translation>Stil- und Sprachmodell-Merkmale</translation>
    </message>
    <message>
        <source>GPT, fine-tuned</source>
        <translation>GPT, feinabgestimmt</translation>
    </message>
    <message>
        <source>TransBERT, a fine-tuned transformer</source>
        <translation>TransBERT, ein feinabgestimmter Transformer</translation>
    </message>
    <message>
        <source>One person, 100 items, endings only</source>
        <translation>Eine Person, 100 Aufgaben, nur Enden</translation>
    </message>
    <message>
        <source>People, whole story</source>
        <translation>Menschen, ganze Geschichte</translation>
    </message>
    <message>
        <source>Cai, Table %1</source>
        <translation>Cai, Tabelle %1</translation>
    </message>
    <message>
        <source>Mernagh, Table %1</source>
        <translation>Mernagh, Tabelle %1</translation>
    </message>
    <message>
        <source>Mernagh, section 4.3</source>
        <translation>Mernagh, Abschnitt 4.3</translation>
    </message>
    <message>
        <source>No model has an option “%1”.</source>
        <translation>Kein Modell hat eine Option „%1“.</translation>
    </message>
    <message>
        <source>needs a corpus</source>
        <translation>braucht ein Korpus</translation>
    </message>
    <message>
        <source>needs a download</source>
        <translation>braucht einen Download</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>to resume, within %1</source>
        <translation>fortzusetzen, in höchstens %1</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>done</source>
        <translation>erledigt</translation>
    </message>
    <message>
        <source>skipped: %1</source>
        <translation>übersprungen: %1</translation>
    </message>
    <message>
        <source>Nothing is left to run.</source>
        <translation>Es bleibt nichts auszuführen.</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s), about %1 on two cores without downloads.</source>
        <translation>
            <numerusform>%n Lauf, etwa %1 auf zwei Kernen, ohne Downloads.</numerusform>
            <numerusform>%n Läufe, etwa %1 auf zwei Kernen, ohne Downloads.</numerusform>
        </translation>
    </message>
    <message>
        <source>It did not finish.</source>
        <translation>Er wurde nicht fertig.</translation>
    </message>
    <message>
        <source>People, with the plot: %1</source>
        <translation>Menschen, mit Handlung: %1</translation>
    </message>
    <message>
        <source>People: %1</source>
        <translation>Menschen: %1</translation>
    </message>
    <message>
        <source>For each item, the ending that most participants chose. One person’s accuracy is usually lower</source>
        <translation>Je Aufgabe das Ende, das die meisten Teilnehmenden wählten. Die Genauigkeit einer einzelnen Person ist meist niedriger</translation>
    </message>
    <message>
        <source>There is no ending-only system to compare with.</source>
        <translation>Es gibt kein System nur mit Enden zum Vergleich.</translation>
    </message>
    <message>
        <source>The best ending-only system is %1, at %2.</source>
        <translation>Das beste System nur mit Enden ist %1, mit %2.</translation>
    </message>
    <message>
        <source>No ending-only system is shown to beat guessing, so the baseline is %1, at %2.</source>
        <translation>Kein System ohne Handlung schlägt nachweislich das Raten; die Vergleichsbasis ist daher %1 mit %2.</translation>
    </message>
    <message>
        <source>The models that read the plot chose their epochs on these items, so compare them on a test set.</source>
        <translation>Die Modelle, die die Handlung lesen, wählten ihre Epochen auf diesen Aufgaben; vergleichen Sie sie daher auf einem Testsatz.</translation>
    </message>
    <message>
        <source>No model that reads the plot can be compared with it yet.</source>
        <translation>Noch lässt sich kein Modell, das die Handlung liest, damit vergleichen.</translation>
    </message>
    <message>
        <source>Models that read the plot and beat it, rules aside: %1 of %2.</source>
        <translation>Modelle, die die Handlung lesen und es schlagen, ohne Regeln: %1 von %2.</translation>
    </message>
    <message>
        <source>There are too few items with answers to compare the versions.</source>
        <translation>Es gibt zu wenige Aufgaben mit Lösung, um die Versionen zu vergleichen.</translation>
    </message>
    <message>
        <source>Still biased: endings alone give %1, and gave %2. So small a change may be noise.</source>
        <translation>Weiter verzerrt: Die Enden allein ergeben %1, zuvor %2. Eine so kleine Änderung kann Rauschen sein.</translation>
    </message>
    <message>
        <source>Still biased: endings alone give %1, and gave %2.</source>
        <translation>Weiterhin verzerrt: Die Enden allein ergeben %1, zuvor %2.</translation>
    </message>
    <message>
        <source>Now biased: endings alone give %1, and gave %2.</source>
        <translation>Jetzt verzerrt: Die Enden allein ergeben %1, zuvor %2.</translation>
    </message>
    <message>
        <source>Not repaired: the audit finds no bias, but %1 gets %2 from the endings alone.</source>
        <translation>Nicht repariert: Die Prüfung findet keine Verzerrung, aber %1 erreicht %2 aus den Enden allein.</translation>
    </message>
    <message>
        <source>No bias found: endings alone give %1, and gave %2.</source>
        <translation>Keine Verzerrung gefunden: Die Enden allein ergeben %1, zuvor %2.</translation>
    </message>
    <message>
        <source>No bias found in either version: endings alone give %1, and gave %2.</source>
        <translation>In keiner der Versionen eine Verzerrung gefunden: Die Enden allein ergeben %1, zuvor %2.</translation>
    </message>
    <message>
        <source>%1 (held back)</source>
        <translation>%1 (verdeckt)</translation>
    </message>
    <message numerus="yes">
        <source>New cue(s): %1.</source>
        <translation>
            <numerusform>Neuer Hinweis: %1.</numerusform>
            <numerusform>Neue Hinweise: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still there: %1.</source>
        <translation>Noch da: %1.</translation>
    </message>
    <message>
        <source>The audit tried %1, and would have found a cue worth %2.</source>
        <translation>Die Prüfung hat %1 versucht und hätte einen Hinweis im Wert von %2 gefunden.</translation>
    </message>
    <message>
        <source>The style probe is below chance, which filtering against it can cause, so trust the others.</source>
        <translation>Die Stil-Sonde liegt unter dem Zufall, was Filtern gegen sie bewirken kann. Vertrauen Sie daher den anderen.</translation>
    </message>
    <message>
        <source>Nothing that reads the plot has scored both versions, so it is not shown that the items can still be solved.</source>
        <translation>Nichts, was die Handlung liest, hat beide Versionen bewertet. Es ist also nicht gezeigt, dass die Aufgaben noch lösbar sind.</translation>
    </message>
    <message>
        <source>With the story, accuracy goes from %3 to %2 (%1).</source>
        <translation>Mit der Geschichte geht die Genauigkeit von %3 auf %2 (%1).</translation>
    </message>
    <message>
        <source>On the changed items alone – %1. Items that were picked by a probe’s score can stay high by luck.</source>
        <translation>Nur auf den geänderten Aufgaben – %1. Aufgaben, die nach dem Wert einer Sonde gewählt wurden, können zufällig hoch bleiben.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Changed items, before</source>
        <translation>Geänderte, vorher</translation>
    </message>
    <message>
        <source>Changed items, after</source>
        <translation>Geänderte, nachher</translation>
    </message>
    <message>
        <source>plot</source>
        <translation>Handlung</translation>
    </message>
    <message>
        <source>endings</source>
        <translation>Enden</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Each version gets fresh probes and fresh folds, so small differences are noise. Probes that are held back never show while editing. Items that were picked for being easy score high before.</source>
        <translation>Jede Version bekommt frische Sonden und frische Folds, kleine Unterschiede sind also Rauschen. Verdeckte Sonden erscheinen nie beim Bearbeiten. Aufgaben, die als leicht ausgewählt wurden, schneiden vorher hoch ab.</translation>
    </message>
    <message>
        <source>corpus</source>
        <translation>Korpus</translation>
    </message>
    <message>
        <source>pretraining</source>
        <translation>Vortraining</translation>
    </message>
    <message>
        <source>trained on %1</source>
        <translation>trainiert auf %1</translation>
    </message>
    <message numerus="yes">
        <source>Holm’s correction is over the %n rule(s) and model(s) tested against it.</source>
        <translation>
            <numerusform>Die Holm-Korrektur gilt für %n dagegen getestetes System.</numerusform>
            <numerusform>Die Holm-Korrektur gilt für die %n dagegen getesteten Regeln und Modelle.</numerusform>
        </translation>
    </message>
    <message>
        <source>For people, it is over all the systems that they are compared with, as on the Study page.</source>
        <translation>Bei Menschen gilt sie für alle Systeme, mit denen sie verglichen werden, wie auf der Seite Studie.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Seeds</translation>
    </message>
    <message>
        <source>On hard items</source>
        <translation>Auf schweren Aufgaben</translation>
    </message>
    <message>
        <source>Saw</source>
        <translation>Sah</translation>
    </message>
    <message>
        <source>Beats endings alone</source>
        <translation>Schlägt Enden allein</translation>
    </message>
    <message>
        <source>Both of a pair</source>
        <translation>Beide eines Paars</translation>
    </message>
    <message>
        <source>the one to beat</source>
        <translation>der Maßstab</translation>
    </message>
    <message>
        <source>%1 (twin #%2)</source>
        <translation>%1 (Zwilling #%2)</translation>
    </message>
    <message>
        <source>%1 (removed)</source>
        <translation>%1 (entfernt)</translation>
    </message>
    <message>
        <source>plot (not shown to help)</source>
        <translation>Handlung (Nutzen nicht gezeigt)</translation>
    </message>
    <message>
        <source>options only</source>
        <translation>nur Optionen</translation>
    </message>
    <message>
        <source>ending only</source>
        <translation>nur Ende</translation>
    </message>
    <message>
        <source>by letter</source>
        <translation>per Buchstabe</translation>
    </message>
    <message>
        <source>another plot</source>
        <translation>andere Handlung</translation>
    </message>
    <message>
        <source>With the plot</source>
        <translation>Mit der Handlung</translation>
    </message>
    <message>
        <source>Without the plot</source>
        <translation>Ohne Handlung</translation>
    </message>
    <message>
        <source>Only the list of options</source>
        <translation>Nur die Liste der Optionen</translation>
    </message>
    <message>
        <source>[another item’s plot]</source>
        <translation>[Handlung einer anderen Aufgabe]</translation>
    </message>
    <message>
        <source>%1

Or, if the server gives no likelihoods:

%2</source>
        <translation>%1

Oder, wenn der Server keine Likelihoods liefert:

%2</translation>
    </message>
    <message>
        <source>Asks a language model, in the engine or on a server. It learns nothing from the data.</source>
        <translation>Fragt ein Sprachmodell, in der Engine oder auf einem Server. Es lernt nichts aus den Daten.</translation>
    </message>
    <message>
        <source>yes (%1)</source>
        <translation>ja (%1)</translation>
    </message>
    <message>
        <source>no (%1)</source>
        <translation>nein (%1)</translation>
    </message>
    <message>
        <source>worse (%1)</source>
        <translation>schlechter (%1)</translation>
    </message>
    <message>
        <source>%1, by majority vote</source>
        <translation>%1, nach Mehrheitsentscheid</translation>
    </message>
    <message>
        <source>Chance is %1. Brackets hold the 95% interval. Seeds: mean ± standard deviation, and how many. Hard items are those that the best ending-only system gets wrong or ties on; p is McNemar’s test against it. %2 Times this set was tested on: %3.</source>
        <translation>Der Zufall liegt bei %1. In Klammern steht das 95-%-Intervall. Seeds: Mittel ± Standardabweichung und Anzahl. Schwer sind Aufgaben, die das beste System nur mit Enden falsch oder gar nicht entscheidet; p ist McNemars Test dagegen. %2 Als Test genutzt: %3-mal.</translation>
    </message>
    <message>
        <source>People are scored by majority vote, not by their single answers.</source>
        <translation>Menschen werden nach Mehrheitsentscheid gewertet, nicht nach einzelnen Antworten.</translation>
    </message>
    <message>
        <source>Both of a pair: an item and its mirror are both right, which no one can manage by preferring an ending. A tie earns what guessing would.</source>
        <translation>Beide eines Paars: Eine Aufgabe und ihr Spiegel sind beide richtig, was niemand durch Vorliebe für ein Ende schafft. Ein Gleichstand zählt wie Raten.</translation>
    </message>
    <message>
        <source>Without the plot: the run’s ending-only twin, or else its controls on these items.</source>
        <translation>Ohne Handlung: der Zwilling des Laufs, der nur Enden liest, sonst seine Kontrollen an diesen Aufgaben.</translation>
    </message>
    <message>
        <source>Held-out rows are optimistic, since these items chose their epochs, and are not tested.</source>
        <translation>Zurückgehaltene Zeilen sind optimistisch, da diese Aufgaben ihre Epochen wählten, und werden nicht getestet.</translation>
    </message>
    <message>
        <source>Published system</source>
        <translation>Veröffentlichtes System</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Veröffentlicht</translation>
    </message>
    <message>
        <source>Measured here</source>
        <translation>Hier gemessen</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Durch</translation>
    </message>
    <message>
        <source>These items are recognised as Story Cloze 2016. Published figures are quoted from their papers. Beside each stands the run of the nearest model with the fewest changed options, whose vectors and settings may still differ from the paper’s.</source>
        <translation>Diese Aufgaben wurden als Story Cloze 2016 erkannt. Die veröffentlichten Werte sind aus den Artikeln zitiert. Neben jedem steht der Lauf des ähnlichsten Modells mit den wenigsten geänderten Optionen; seine Vektoren und Einstellungen können dennoch vom Artikel abweichen.</translation>
    </message>
    <message>
        <source>Plot intact</source>
        <translation>Handlung unverändert</translation>
    </message>
    <message>
        <source>Plot removed</source>
        <translation>Handlung entfernt</translation>
    </message>
    <message>
        <source>Sentences shuffled</source>
        <translation>Sätze gemischt</translation>
    </message>
    <message>
        <source>Another story’s plot</source>
        <translation>Fremde Handlung</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Kontrolle</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Gained</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>%1 (%2–%3)</source>
        <translation>%1 (%2–%3)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 of %2 (95% interval %3–%4; chance %5)</source>
        <translation>%1 von %2 (95-%-Intervall %3–%4; Zufall %5)</translation>
    </message>
    <message>
        <source>%1 unanswered, counted wrong</source>
        <translation>%1 unbeantwortet, als falsch gezählt</translation>
    </message>
    <message>
        <source>%1 unanswered, left out</source>
        <translation>%1 unbeantwortet, weggelassen</translation>
    </message>
    <message>
        <source>%1 tie</source>
        <translation>%1 gleich</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete: %2.</source>
        <translation>%1 ist beschädigt oder unvollständig: %2.</translation>
    </message>
    <message>
        <source>%1 is not an answer file from an Epilogue sheet.</source>
        <translation>%1 ist keine Antwortdatei eines Epilogue-Bogens.</translation>
    </message>
    <message>
        <source>left out, being rejected work. If it was collected before, exclude its participant.</source>
        <translation>als abgelehnte Arbeit weggelassen. Wurde sie schon eingesammelt, schließen Sie die Person aus.</translation>
    </message>
    <message>
        <source>%1 is not a filled-in sheet: it lacks the columns sheet, trial and choice.</source>
        <translation>%1 ist kein ausgefüllter Bogen: Die Spalten sheet, trial und choice fehlen.</translation>
    </message>
    <message>
        <source>%1 is the sheet itself. The answers are in the file that its “Save answers” button makes.</source>
        <translation>%1 ist der Bogen selbst. Die Antworten stehen in der Datei, die seine Schaltfläche „Antworten speichern“ erzeugt.</translation>
    </message>
    <message>
        <source>the choice “%1” names no ending. Expected A to %2, 1 to %3, or the ending’s text.</source>
        <translation>die Wahl „%1“ nennt kein Ende. Erwartet wird A bis %2, 1 bis %3 oder der Text des Endes.</translation>
    </message>
    <message>
        <source>the confidence “%1” is not 1, 2 or 3.</source>
        <translation>die Sicherheit „%1“ ist nicht 1, 2 oder 3.</translation>
    </message>
    <message>
        <source>ending_a is not that of trial %1. The columns may have been sorted apart.</source>
        <translation>ending_a gehört nicht zu Durchgang %1. Die Spalten wurden vielleicht getrennt sortiert.</translation>
    </message>
    <message>
        <source>%1 workers answered the sheet of “%2”, and their answers count as one person’s. Give each worker a sheet, or exclude this participant.</source>
        <translation>%1 Personen haben den Bogen von „%2“ beantwortet, und ihre Antworten zählen als die einer Person. Geben Sie jeder einen Bogen, oder schließen Sie diese Teilnahme aus.</translation>
    </message>
    <message>
        <source>“%1” is not a sheet’s code. Remove rows that are not trials.</source>
        <translation>„%1“ ist kein Code eines Bogens. Entfernen Sie Zeilen, die keine Durchgänge sind.</translation>
    </message>
    <message>
        <source>this is not from a sheet of the study “%1”. It belongs to another study, or its participant was removed.</source>
        <translation>das stammt nicht aus einem Bogen der Studie „%1“. Es gehört zu einer anderen Studie, oder die Person wurde entfernt.</translation>
    </message>
    <message>
        <source>the sheet has no trial “%1”.</source>
        <translation>der Bogen hat keinen Durchgang „%1“.</translation>
    </message>
    <message>
        <source>differs from the answer that was already collected, which was kept.</source>
        <translation>weicht von der schon erfassten Antwort ab, die behalten wurde.</translation>
    </message>
    <message>
        <source>“%1” has not consented, so their answers cannot be collected.</source>
        <translation>„%1“ hat nicht eingewilligt, daher lassen sich die Antworten nicht einsammeln.</translation>
    </message>
    <message>
        <source>no consent is recorded. Obtain it separately, and give it in a column “consent”.</source>
        <translation>es ist keine Einwilligung erfasst. Holen Sie sie gesondert ein, und geben Sie sie in einer Spalte „consent“ an.</translation>
    </message>
    <message>
        <source>%1 is a filled-in sheet with answers that have not been collected. Collect them first, or choose another name.</source>
        <translation>%1 ist ein ausgefüllter Bogen mit Antworten, die noch nicht eingesammelt sind. Sammeln Sie sie zuerst ein, oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln answer(s).</source>
        <translation>
            <numerusform>%Ln Antwort hinzugefügt.</numerusform>
            <numerusform>%Ln Antworten hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 had been collected before.</source>
        <translation>Schon zuvor erfasst: %L1.</translation>
    </message>
    <message>
        <source>no choice is filled in.</source>
        <translation>keine Wahl eingetragen.</translation>
    </message>
    <message>
        <source>You will see the options of multiple-choice questions, but not the questions themselves. Choose the option that seems most likely to be right, and guess if you must.</source>
        <translation>Sie sehen die Optionen von Auswahlfragen, aber nicht die Fragen selbst. Wählen Sie die Option, die am ehesten richtig scheint, und raten Sie notfalls.</translation>
    </message>
    <message>
        <source>You will read questions, each with several options. Choose the right one.</source>
        <translation>Sie lesen Fragen mit jeweils mehreren Optionen. Wählen Sie die richtige.</translation>
    </message>
    <message>
        <source>The question is then revealed, and you choose again.</source>
        <translation>Dann wird die Frage gezeigt, und Sie wählen noch einmal.</translation>
    </message>
    <message>
        <source>You will read short stories, each with several possible endings. Choose the ending that fits best.</source>
        <translation>Sie lesen kurze Geschichten mit je mehreren möglichen Enden. Wählen Sie das Ende, das am besten passt.</translation>
    </message>
    <message>
        <source>You will see the possible endings of short stories, but not the stories themselves. One ending is the real one. Choose the one that seems more likely, and guess if you must.</source>
        <translation>Sie sehen die möglichen Enden kurzer Geschichten, aber nicht die Geschichten selbst. Ein Ende ist das echte. Wählen Sie das wahrscheinlichere, und raten Sie notfalls.</translation>
    </message>
    <message>
        <source>The story is then revealed, and you choose again.</source>
        <translation>Danach wird die Geschichte gezeigt, und Sie wählen erneut.</translation>
    </message>
    <message>
        <source>sentiment</source>
        <translation>Stimmung</translation>
    </message>
    <message>
        <source>negation</source>
        <translation>Verneinung</translation>
    </message>
    <message>
        <source>world knowledge</source>
        <translation>Weltwissen</translation>
    </message>
    <message>
        <source>style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>None seems likely</source>
        <translation>Keines scheint wahrscheinlich</translation>
    </message>
    <message>
        <source>They seem equally likely</source>
        <translation>Sie scheinen gleich wahrscheinlich</translation>
    </message>
    <message>
        <source>Neither fits</source>
        <translation>Keines von beiden passt</translation>
    </message>
    <message>
        <source>Both fit</source>
        <translation>Beide passen</translation>
    </message>
    <message>
        <source>None fits</source>
        <translation>Keines passt</translation>
    </message>
    <message>
        <source>Several fit</source>
        <translation>Mehrere passen</translation>
    </message>
    <message>
        <source>After each choice, say how sure you are with Q, W or E.</source>
        <translation>Geben Sie nach jeder Wahl mit Q, W oder E an, wie sicher Sie sind.</translation>
    </message>
    <message>
        <source>I do not agree</source>
        <translation>Ich stimme nicht zu</translation>
    </message>
    <message>
        <source>You have not agreed, so nothing more is asked of you. Thank you for your time.</source>
        <translation>Sie haben nicht zugestimmt, daher wird nichts weiter von Ihnen erbeten. Danke für Ihre Zeit.</translation>
    </message>
    <message>
        <source>Practice: this one does not count.</source>
        <translation>Übung: Dieser Durchgang zählt nicht.</translation>
    </message>
    <message>
        <source>How sure are you?</source>
        <translation>Wie sicher sind Sie?</translation>
    </message>
    <message>
        <source>Save your answers and send the file to the researcher.</source>
        <translation>Speichern Sie Ihre Antworten, und senden Sie die Datei an die Studienleitung.</translation>
    </message>
    <message>
        <source>This browser will not keep your progress, so please finish without closing the page.</source>
        <translation>Dieser Browser merkt sich Ihren Fortschritt nicht. Bitte schließen Sie die Seite erst, wenn Sie fertig sind.</translation>
    </message>
    <message>
        <source>Your answers are saved. Your completion code is</source>
        <translation>Ihre Antworten sind gespeichert. Ihr Abschlusscode lautet</translation>
    </message>
    <message>
        <source>Return and submit</source>
        <translation>Zurückkehren und einreichen</translation>
    </message>
    <message>
        <source>This study is full. Thank you for your interest.</source>
        <translation>Diese Studie ist voll. Danke für Ihr Interesse.</translation>
    </message>
    <message>
        <source>This study is no longer open to you.</source>
        <translation>Diese Studie steht Ihnen nicht mehr offen.</translation>
    </message>
    <message>
        <source>This link lacks your participant id. Please open the study from the site that sent you.</source>
        <translation>Diesem Link fehlt Ihre Teilnahme-ID. Bitte öffnen Sie die Studie von der Seite aus, die Sie hergeschickt hat.</translation>
    </message>
    <message>
        <source>The server cannot be reached. Your answer is kept, and will be sent as soon as it can be.</source>
        <translation>Der Server ist nicht erreichbar. Ihre Antwort bleibt erhalten und wird so bald wie möglich gesendet.</translation>
    </message>
    <message>
        <source>That could not be saved. Please try again.</source>
        <translation>Das ließ sich nicht speichern. Bitte versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Practice needs %1 items beside the study’s own, but the dataset has only %2 more.</source>
        <translation>Die Übung braucht %1 Aufgaben neben denen der Studie, aber der Datensatz hat nur %2 weitere.</translation>
    </message>
    <message>
        <source>The answers of “%1” were collected elsewhere, so it takes no new participants.</source>
        <translation>Die Antworten von „%1“ wurden anderswo erhoben, daher nimmt die Studie niemanden neu auf.</translation>
    </message>
    <message>
        <source>A study needs at least one item and one person for each, and no more checks than items.</source>
        <translation>Eine Studie braucht mindestens eine Aufgabe und je eine Person, und nicht mehr Kontrollfragen als Aufgaben.</translation>
    </message>
    <message>
        <source>The study asks for %1 items, but only %2 have an answer.</source>
        <translation>Die Studie verlangt %1 Aufgaben, aber nur %2 haben eine Lösung.</translation>
    </message>
    <message>
        <source>An accuracy of %1 would have a 95% interval of %2 to %3.</source>
        <translation>Eine Genauigkeit von %1 hätte ein 95-%-Intervall von %2 bis %3.</translation>
    </message>
    <message numerus="yes">
        <source>The study needs %Ln participant(s), with %L1 items each.</source>
        <translation>
            <numerusform>Die Studie braucht %Ln Person mit je %L1 Aufgaben.</numerusform>
            <numerusform>Die Studie braucht %Ln Personen mit je %L1 Aufgaben.</numerusform>
        </translation>
    </message>
    <message>
        <source>The study “%1” has no participant “%2”.</source>
        <translation>Die Studie „%1“ hat keine Person „%2“.</translation>
    </message>
    <message>
        <source>This is not a story.</source>
        <translation>Das ist keine Geschichte.</translation>
    </message>
    <message>
        <source>To show that you are reading, choose this one.</source>
        <translation>Um zu zeigen, dass Sie lesen, wählen Sie dieses.</translation>
    </message>
    <message>
        <source>To show that you are reading, choose the other one.</source>
        <translation>Um zu zeigen, dass Sie lesen, wählen Sie das andere.</translation>
    </message>
    <message>
        <source>Here is the question. Which is the right option?</source>
        <translation>Hier ist die Frage. Welche Option ist richtig?</translation>
    </message>
    <message>
        <source>Which is the right option?</source>
        <translation>Welche Option ist richtig?</translation>
    </message>
    <message>
        <source>A guess</source>
        <translation>Geraten</translation>
    </message>
    <message>
        <source>Fairly sure</source>
        <translation>Ziemlich sicher</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>Sicher</translation>
    </message>
    <message>
        <source>the slice “%1” of %2</source>
        <translation>dem Ausschnitt „%1“ von %2</translation>
    </message>
    <message>
        <source>Participants saw only the endings, and chose the one that they took to be real.</source>
        <translation>Die Teilnehmenden sahen nur die Enden und wählten das, das sie für echt hielten.</translation>
    </message>
    <message>
        <source>Participants saw the plot and the endings, and chose the one that fitted.</source>
        <translation>Die Teilnehmenden sahen Handlung und Enden und wählten das passende.</translation>
    </message>
    <message>
        <source>Participants chose from the endings alone, then saw the plot and chose again.</source>
        <translation>Die Teilnehmenden wählten allein nach den Enden, sahen dann die Handlung und wählten erneut.</translation>
    </message>
    <message numerus="yes">
        <source>We drew %Ln item(s) at random (seed %1) from %2.</source>
        <translation>
            <numerusform>Wir zogen %Ln Aufgabe zufällig (Seed %1) aus %2.</numerusform>
            <numerusform>Wir zogen %Ln Aufgaben zufällig (Seed %1) aus %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each was given %Ln item(s) in an order of their own, with the side of the right ending balanced, and got no feedback.</source>
        <translation>
            <numerusform>Jede Person erhielt %Ln Aufgabe in eigener Reihenfolge, mit ausgeglichener Seite des richtigen Endes, und keine Rückmeldung.</numerusform>
            <numerusform>Jede Person erhielt %Ln Aufgaben in eigener Reihenfolge, mit ausgeglichener Seite des richtigen Endes, und keine Rückmeldung.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Among them we placed %n attention check(s).</source>
        <translation>
            <numerusform>Darunter mischten wir %n Kontrollfrage.</numerusform>
            <numerusform>Darunter mischten wir %n Kontrollfragen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We report on %Ln participant(s).</source>
        <translation>
            <numerusform>Wir berichten über %Ln Person.</numerusform>
            <numerusform>Wir berichten über %Ln Personen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody failed a check.</source>
        <translation>Niemand hat eine Kontrollfrage verfehlt.</translation>
    </message>
    <message numerus="yes">
        <source>We excluded %Ln more (%1).</source>
        <translation>
            <numerusform>Wir schlossen %Ln weitere aus (%1).</numerusform>
            <numerusform>Wir schlossen %Ln weitere aus (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The answers of %Ln who did not finish are counted.</source>
        <translation>
            <numerusform>Die Antworten von %Ln Person, die nicht fertig wurde, werden gezählt.</numerusform>
            <numerusform>Die Antworten von %Ln Personen, die nicht fertig wurden, werden gezählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Consent was recorded for %L1 of them.</source>
        <translation>Für %L1 von ihnen wurde die Einwilligung erfasst.</translation>
    </message>
    <message>
        <source>Accuracy was %1, with Wilson’s interval.</source>
        <translation>Die Genauigkeit betrug %1, mit Wilson-Intervall.</translation>
    </message>
    <message>
        <source>Pooled accuracy was %1, with the interval by bootstrap over items. By majority vote it was %2.</source>
        <translation>Die gepoolte Genauigkeit betrug %1, mit dem Intervall per Bootstrap über Aufgaben. Nach Mehrheitsentscheid betrug sie %2.</translation>
    </message>
    <message numerus="yes">
        <source>Among those excluded, %Ln participant(s) had failed a check (%1).</source>
        <translation>
            <numerusform>Von den Ausgeschlossenen hatte %Ln Person eine Kontrolle nicht bestanden (%1).</numerusform>
            <numerusform>Von den Ausgeschlossenen hatten %Ln Personen eine Kontrolle nicht bestanden (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>A majority is more than half of an item’s answers. Comparisons with systems take the ending with the most votes, which gives %1.</source>
        <translation>Eine Mehrheit ist mehr als die Hälfte der Antworten auf eine Aufgabe. Vergleiche mit Systemen nehmen das Ende mit den meisten Stimmen, was %1 ergibt.</translation>
    </message>
    <message numerus="yes">
        <source>The answers to %Ln item(s) of %1 were collected elsewhere (%2).</source>
        <translation>
            <numerusform>Die Antworten auf %Ln Aufgabe aus %1 wurden anderswo erhoben (%2).</numerusform>
            <numerusform>Die Antworten auf %Ln Aufgaben aus %1 wurden anderswo erhoben (%2).</numerusform>
        </translation>
    </message>
    <message>
        <source>Each trial offered these cues to tick: %1.</source>
        <translation>Jeder Durchgang bot diese Hinweise zum Ankreuzen an: %1.</translation>
    </message>
    <message>
        <source>No cue was mentioned before the last trial.</source>
        <translation>Vor dem letzten Durchgang wurde kein Hinweis erwähnt.</translation>
    </message>
    <message>
        <source>The closing question offered: %1.</source>
        <translation>Die Abschlussfrage bot an: %1.</translation>
    </message>
    <message>
        <source>failed a check</source>
        <translation>Kontrollfrage verfehlt</translation>
    </message>
    <message>
        <source>too fast</source>
        <translation>zu schnell</translation>
    </message>
    <message numerus="yes">
        <source>We still count the answers of %Ln participant(s) who failed a check (%1).</source>
        <translation>
            <numerusform>Wir zählen dennoch die Antworten von %Ln Person, die eine Kontrollfrage verfehlte (%1).</numerusform>
            <numerusform>Wir zählen dennoch die Antworten von %Ln Personen, die eine Kontrollfrage verfehlten (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>Answers are flagged as too fast if over a fifth of a person’s took under a second.</source>
        <translation>Als zu schnell gilt, wer über ein Fünftel der Antworten in unter einer Sekunde gab.</translation>
    </message>
    <message numerus="yes">
        <source>We planned %Ln answer(s) per item, and reached that for %L1 of the items.</source>
        <translation>
            <numerusform>Wir planten %Ln Antwort je Aufgabe und erreichten das bei %L1 der Aufgaben.</numerusform>
            <numerusform>Wir planten %Ln Antworten je Aufgabe und erreichten das bei %L1 der Aufgaben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pooled accuracy was %1, with Wilson’s interval over items, since all fared alike. By majority vote it was %2.</source>
        <translation>Die Genauigkeit über alle Antworten betrug %1, mit Wilson-Intervall über die Aufgaben, da alle gleich abschnitten. Nach Mehrheit betrug sie %2.</translation>
    </message>
    <message>
        <source>The language of the screens was %1.</source>
        <translation>Die Sprache der Bildschirme war %1.</translation>
    </message>
    <message numerus="yes">
        <source>They began with %n practice item(s), which we do not count.</source>
        <translation>
            <numerusform>Sie begannen mit %n Übungsaufgabe, die wir nicht zählen.</numerusform>
            <numerusform>Sie begannen mit %n Übungsaufgaben, die wir nicht zählen.</numerusform>
        </translation>
    </message>
    <message>
        <source>side bias</source>
        <translation>Seitenvorliebe</translation>
    </message>
    <message>
        <source>Whole story</source>
        <translation>Ganze Geschichte</translation>
    </message>
    <message>
        <source>Endings first, then the plot</source>
        <translation>Erst die Enden, dann die Handlung</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln answer(s) (95% interval %2 to %3; chance %4)</source>
        <translation>
            <numerusform>%1 von %Ln Antwort (95-%-Intervall %2 bis %3; Zufall %4)</numerusform>
            <numerusform>%1 von %Ln Antworten (95-%-Intervall %2 bis %3; Zufall %4)</numerusform>
        </translation>
    </message>
    <message>
        <source>No item was answered by two people, so agreement is unknown.</source>
        <translation>Keine Aufgabe wurde von zwei Personen beantwortet, die Übereinstimmung ist also unbekannt.</translation>
    </message>
    <message numerus="yes">
        <source>Raw agreement was %1 over %Ln item(s)</source>
        <translation>
            <numerusform>Die rohe Übereinstimmung betrug %1 über %Ln Aufgabe</numerusform>
            <numerusform>Die rohe Übereinstimmung betrug %1 über %Ln Aufgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; kappa and alpha are undefined, since every answer has the same label.</source>
        <translation>%1; Kappa und Alpha sind undefiniert, da alle Antworten dasselbe Label haben.</translation>
    </message>
    <message>
        <source>Both understate agreement, since the dataset lists most right endings in one place.</source>
        <translation>Beide unterschätzen die Übereinstimmung, da der Datensatz die meisten richtigen Enden an einer Stelle führt.</translation>
    </message>
    <message>
        <source>%1, Cohen’s κ %2 and Krippendorff’s α %3.</source>
        <translation>%1, Cohens κ %2 und Krippendorffs α %3.</translation>
    </message>
    <message>
        <source>%1, Fleiss’ κ %2 and Krippendorff’s α %3.</source>
        <translation>%1, Fleiss’ κ %2 und Krippendorffs α %3.</translation>
    </message>
    <message>
        <source>side bias (%1)</source>
        <translation>Seitenvorliebe (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) in under a second</source>
        <translation>
            <numerusform>%Ln Antwort in unter einer Sekunde</numerusform>
            <numerusform>%Ln Antworten in unter einer Sekunde</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>failed %1 of %n check(s)</source>
        <translation>
            <numerusform>%1 von %n Kontrollfrage verfehlt</numerusform>
            <numerusform>%1 von %n Kontrollfragen verfehlt</numerusform>
        </translation>
    </message>
    <message>
        <source>Excluded: %1</source>
        <translation>Ausgeschlossen: %1</translation>
    </message>
    <message>
        <source>Did not consent</source>
        <translation>Nicht eingewilligt</translation>
    </message>
    <message>
        <source>There are no answers yet.</source>
        <translation>Es gibt noch keine Antworten.</translation>
    </message>
    <message>
        <source>The first answers, without the plot, gave these figures.</source>
        <translation>Die ersten Antworten, ohne Handlung, ergaben diese Zahlen.</translation>
    </message>
    <message>
        <source>The second answers, with the plot, gave these.</source>
        <translation>Die zweiten Antworten, mit Handlung, ergaben diese.</translation>
    </message>
    <message>
        <source>Story endings</source>
        <translation>Enden von Geschichten</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>I agree, start</source>
        <translation>Ich stimme zu, starten</translation>
    </message>
    <message>
        <source>Which is the real ending?</source>
        <translation>Welches ist das echte Ende?</translation>
    </message>
    <message>
        <source>Here is the story. Which is the real ending?</source>
        <translation>Hier ist die Geschichte. Welches ist das echte Ende?</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Auswahlfragen</translation>
    </message>
    <message>
        <source>Click your choice, or press its number or an arrow key. Backspace goes back one, and Escape pauses.</source>
        <translation>Klicken Sie auf Ihre Wahl, oder drücken Sie deren Nummer oder eine Pfeiltaste. Die Rücktaste geht eins zurück, Escape pausiert.</translation>
    </message>
    <message>
        <source>Can’t say</source>
        <translation>Weiß nicht</translation>
    </message>
    <message>
        <source>Optional remarks. Please still make a choice.</source>
        <translation>Freiwillige Anmerkungen. Bitte wählen Sie trotzdem.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>One last question: what did you go by?</source>
        <translation>Eine letzte Frage: Wonach sind Sie gegangen?</translation>
    </message>
    <message>
        <source>In your own words</source>
        <translation>In Ihren eigenen Worten</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Abschließen</translation>
    </message>
    <message>
        <source>That was all. Thank you!</source>
        <translation>Das war alles. Vielen Dank!</translation>
    </message>
    <message>
        <source>Please call the researcher.</source>
        <translation>Bitte rufen Sie die Studienleitung.</translation>
    </message>
    <message>
        <source>Save answers</source>
        <translation>Antworten speichern</translation>
    </message>
    <message>
        <source>Cannot tell a format from the name %1. End it in .html or .csv.</source>
        <translation>Der Name %1 verrät kein Format. Lassen Sie ihn auf .html oder .csv enden.</translation>
    </message>
    <message>
        <source>A CSV sheet cannot hide a plot until the first answer is in. Use an HTML sheet for this study.</source>
        <translation>Ein CSV-Bogen kann die Handlung nicht bis zur ersten Antwort verbergen. Nutzen Sie für diese Studie einen HTML-Bogen.</translation>
    </message>
    <message>
        <source>A CSV sheet holds no instructions, so pass them on yourself. Confidence is 1 to 3.</source>
        <translation>Ein CSV-Bogen enthält keine Anleitung, geben Sie sie also selbst weiter. Die Sicherheit reicht von 1 bis 3.</translation>
    </message>
    <message>
        <source>The tags are: %1.</source>
        <translation>Die Merkmale sind: %1.</translation>
    </message>
    <message>
        <source>It does not ask for consent either.</source>
        <translation>Er fragt auch nicht nach der Einwilligung.</translation>
    </message>
    <message>
        <source>A line of %1 is over the limit of %L2 characters.</source>
        <translation>Eine Zeile von %1 überschreitet die Grenze von %L2 Zeichen.</translation>
    </message>
    <message>
        <source>Counting trigrams</source>
        <translation>Trigramme werden gezählt</translation>
    </message>
    <message>
        <source>The corpus has more than two million distinct words.</source>
        <translation>Das Korpus hat mehr als zwei Millionen verschiedene Wörter.</translation>
    </message>
    <message>
        <source>The stored language model is damaged.</source>
        <translation>Das gespeicherte Sprachmodell ist beschädigt.</translation>
    </message>
    <message>
        <source>expected a word and %1 values, but found %2 values.</source>
        <translation>ein Wort und %1 Werte erwartet, aber %2 Werte gefunden.</translation>
    </message>
    <message>
        <source>%1 holds no word vectors.</source>
        <translation>%1 enthält keine Wortvektoren.</translation>
    </message>
    <message>
        <source>The header of %1 announces %2 words, but the file has %3.</source>
        <translation>Die Kopfzeile von %1 kündigt %2 Wörter an, die Datei hat aber %3.</translation>
    </message>
    <message>
        <source>expected a word followed by numbers with decimal points, separated by spaces.</source>
        <translation>erwartet wird ein Wort, gefolgt von Zahlen mit Dezimalpunkt, durch Leerzeichen getrennt.</translation>
    </message>
    <message>
        <source>“%1” is not a finite number.</source>
        <translation>„%1“ ist keine endliche Zahl.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n file(s): %2. Name one after a #, as in %1#NAME.</source>
        <translation>
            <numerusform>%1 enthält %n Datei: %2. Nennen Sie eine nach einem #, wie in %1#NAME.</numerusform>
            <numerusform>%1 enthält %n Dateien: %2. Nennen Sie eine nach einem #, wie in %1#NAME.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading word vectors</source>
        <translation>Wortvektoren werden gelesen</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>%1 wird importiert</translation>
    </message>
    <message>
        <source>“%1” was not imported. %2</source>
        <translation>„%1“ wurde nicht importiert. %2</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln item(s) as “%1”.</source>
        <translation>
            <numerusform>%Ln Aufgabe als „%1“ importiert.</numerusform>
            <numerusform>%Ln Aufgaben als „%1“ importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import Stories</source>
        <translation>Geschichten importieren</translation>
    </message>
    <message>
        <source>Stories (%1)</source>
        <translation>Geschichten (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import a Folder</source>
        <translation>Ordner importieren</translation>
    </message>
    <message>
        <source>Export Dataset</source>
        <translation>Datensatz exportieren</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 wird exportiert</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>Rename Dataset</source>
        <translation>Datensatz umbenennen</translation>
    </message>
    <message numerus="yes">
        <source>Delete “%1” and its %Ln item(s)?</source>
        <translation>
            <numerusform>„%1“ mit %Ln Aufgabe löschen?</numerusform>
            <numerusform>„%1“ mit %Ln Aufgaben löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>These go with it:</source>
        <translation>Mit ihm verschwinden:</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete All</source>
        <translation>Alles löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>With and without the plot, held out from %1 (optimistic)</source>
        <translation>Mit und ohne Handlung, zurückgehalten aus %1 (optimistisch)</translation>
    </message>
    <message>
        <source>With and without the plot, on %1</source>
        <translation>Mit und ohne Handlung, auf %1</translation>
    </message>
    <message>
        <source>Read the Attention</source>
        <translation>Attention lesen</translation>
    </message>
    <message>
        <source>See All Results</source>
        <translation>Alle Ergebnisse ansehen</translation>
    </message>
    <message>
        <source>Next: see what the endings of %1 give away</source>
        <translation>Als Nächstes: sehen, was die Enden von %1 verraten</translation>
    </message>
    <message>
        <source>The audit tries simple rules and a probe that never see the plot, and lists the items that they solve. It needs no training.</source>
        <translation>Die Prüfung probiert einfache Regeln und eine Sonde, die nie die Handlung sehen, und listet die Aufgaben, die sie lösen. Sie braucht kein Training.</translation>
    </message>
    <message>
        <source>Open the Audit</source>
        <translation>Prüfung öffnen</translation>
    </message>
    <message>
        <source>Next: import items with answers</source>
        <translation>Als Nächstes: Aufgaben mit Lösungen importieren</translation>
    </message>
    <message>
        <source>Choose files of Story Cloze, COPA or the like, drop them on this window, or get a benchmark from Hugging Face. Models train on the validation set and are scored on the test set.</source>
        <translation>Wählen Sie Dateien von Story Cloze, COPA oder Ähnlichem, ziehen Sie sie auf dieses Fenster, oder holen Sie einen Benchmark von Hugging Face. Modelle lernen auf der Validierungsmenge und werden auf der Testmenge bewertet.</translation>
    </message>
    <message>
        <source>Next: train a model on the endings alone</source>
        <translation>Als Nächstes: ein Modell nur auf den Enden trainieren</translation>
    </message>
    <message>
        <source>Import Stories…</source>
        <translation>Geschichten importieren …</translation>
    </message>
    <message>
        <source>A run is training</source>
        <translation>Ein Lauf trainiert</translation>
    </message>
    <message>
        <source>Its curves grow on the Train page. You can browse the stories meanwhile.</source>
        <translation>Seine Kurven wachsen auf der Seite Training. Derweil können Sie in den Geschichten blättern.</translation>
    </message>
    <message>
        <source>Watch It</source>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>Next: train a model that reads the story</source>
        <translation>Als Nächstes: ein Modell trainieren, das die Geschichte liest</translation>
    </message>
    <message>
        <source>The form starts with a small pretrained transformer, which trains in minutes. It also has the models of Cai, Tu and Gimpel (2017).</source>
        <translation>Das Formular beginnt mit einem kleinen vortrainierten Transformer, der in Minuten trainiert ist. Es bietet auch die Modelle von Cai, Tu und Gimpel (2017).</translation>
    </message>
    <message>
        <source>Set Up a Run</source>
        <translation>Lauf einrichten</translation>
    </message>
    <message>
        <source>A model that never sees the plot should be at chance. Whatever it scores above that comes from cues in the endings.</source>
        <translation>Ein Modell, das die Handlung nie sieht, sollte auf Zufallsniveau liegen. Alles darüber kommt von Hinweisen in den Enden.</translation>
    </message>
    <message>
        <source>Set Up an Ending-Only Run</source>
        <translation>Lauf nur mit Enden einrichten</translation>
    </message>
    <message>
        <source>Epilogue projects (*.epilogue)</source>
        <translation>Epilogue-Projekte (*.epilogue)</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>Kopie speichern</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
    <message>
        <source>Saving a copy</source>
        <translation>Eine Kopie wird gespeichert</translation>
    </message>
    <message>
        <source>Saved a copy as %1.</source>
        <translation>Kopie als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Merge Projects</source>
        <translation>Projekte zusammenführen</translation>
    </message>
    <message>
        <source>Reclaiming space</source>
        <translation>Speicherplatz wird freigegeben</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>%1 freigegeben.</translation>
    </message>
    <message>
        <source>Give unused space back to the disk?</source>
        <translation>Ungenutzten Speicherplatz freigeben?</translation>
    </message>
    <message>
        <source>Sentence vectors can go too, and are encoded again when needed. The runs’ weights take %1, and can be dropped on the Train page.</source>
        <translation>Auch Satzvektoren können weg; sie werden bei Bedarf neu kodiert. Die Gewichte der Läufe belegen %1 und lassen sich auf der Seite Training verwerfen.</translation>
    </message>
    <message>
        <source>Reclaim</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Also Drop Vectors</source>
        <translation>Auch Vektoren verwerfen</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>Trainieren auf</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>Testen auf</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Korpus</translation>
    </message>
    <message>
        <source>Short version: small models, and no download</source>
        <translation>Kurzfassung: kleine Modelle, kein Download</translation>
    </message>
    <message>
        <source>Reproduce the Papers</source>
        <translation>Artikel reproduzieren</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Attention by position</source>
        <translation>Attention nach Position</translation>
    </message>
    <message>
        <source>Do Without</source>
        <translation>Darauf verzichten</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei …</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>Aus einem Ordner …</translation>
    </message>
    <message>
        <source>From the Hub…</source>
        <translation>Vom Hub …</translation>
    </message>
    <message>
        <source>Its name on the Hugging Face Hub, as ORG/NAME:</source>
        <translation>Sein Name auf dem Hugging Face Hub, als ORG/NAME:</translation>
    </message>
    <message>
        <source>Double-click to see all</source>
        <translation>Doppelklick zeigt alles</translation>
    </message>
    <message>
        <source>× NaN</source>
        <translation>× NaN</translation>
    </message>
    <message>
        <source>not a number</source>
        <translation>keine Zahl</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>Sort by This Column</source>
        <translation>Nach dieser Spalte sortieren</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Handlung</translation>
    </message>
    <message>
        <source>The sentences of a story that come before its ending.</source>
        <translation>Die Sätze einer Geschichte vor ihrem Ende.</translation>
    </message>
    <message>
        <source>Whole stories, with no wrong endings.</source>
        <translation>Ganze Geschichten, ohne falsche Enden.</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Ausschnitt</translation>
    </message>
    <message>
        <source>A saved set of a dataset’s items.</source>
        <translation>Eine gespeicherte Auswahl von Aufgaben eines Datensatzes.</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Fold</translation>
    </message>
    <message>
        <source>One of the parts that a training set is split into. Each is left out of training in turn, and scored.</source>
        <translation>Einer der Teile, in die eine Trainingsmenge zerlegt wird. Jeder bleibt einmal beim Training außen vor und wird bewertet.</translation>
    </message>
    <message>
        <source>That could be guessing.</source>
        <translation>Das könnte geraten sein.</translation>
    </message>
    <message>
        <source>No other setting is reliably worse, so its lead may be luck.</source>
        <translation>Keine andere Einstellung ist verlässlich schlechter, der Vorsprung kann also Glück sein.</translation>
    </message>
    <message>
        <source>Every other setting is reliably worse.</source>
        <translation>Jede andere Einstellung ist verlässlich schlechter.</translation>
    </message>
    <message>
        <source>Reliably worse: %1 of the other %2.</source>
        <translation>Verlässlich schlechter: %1 der übrigen %2.</translation>
    </message>
    <message>
        <source>The runs that were chosen for “%1” have been deleted.</source>
        <translation>Die für „%1“ gewählten Läufe wurden gelöscht.</translation>
    </message>
    <message>
        <source>No setting has been chosen for “%1” yet.</source>
        <translation>Für „%1“ ist noch keine Einstellung gewählt.</translation>
    </message>
    <message>
        <source>“%1” has not been scored yet.</source>
        <translation>„%1“ wurde noch nicht bewertet.</translation>
    </message>
    <message>
        <source>“%1” has predictions, but no answers to give an accuracy.</source>
        <translation>„%1“ hat Vorhersagen, aber keine Antworten für eine Genauigkeit.</translation>
    </message>
    <message>
        <source>On “%1” it gets %2.</source>
        <translation>Auf „%1“ erreicht sie %2.</translation>
    </message>
    <message>
        <source>When the choice was made, the best was %1. On “%2” that gets %3.</source>
        <translation>Bei der Wahl war %1 die beste. Auf „%2“ erreicht diese %3.</translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation>%1, von %2 bis %3</translation>
    </message>
    <message>
        <source>worse, %1</source>
        <translation>schlechter, %1</translation>
    </message>
    <message>
        <source>could be as good</source>
        <translation>vielleicht ebenso gut</translation>
    </message>
    <message>
        <source>Sweep %1: %2 over %3</source>
        <translation>Suche %1: %2 über %3</translation>
    </message>
    <message>
        <source>seeds</source>
        <translation>Seeds</translation>
    </message>
    <message>
        <source>%1 of %2 runs have ended.</source>
        <translation>%1 von %2 Läufen sind beendet.</translation>
    </message>
    <message>
        <source>The sweep was cut short before any setting had finished. Resume it to go on.</source>
        <translation>Die Suche wurde abgebrochen, bevor eine Einstellung fertig war. Setzen Sie sie fort.</translation>
    </message>
    <message>
        <source>No setting has an accuracy with all of its seeds, so none can be chosen.</source>
        <translation>Keine Einstellung hat mit allen Seeds eine Genauigkeit, daher lässt sich keine wählen.</translation>
    </message>
    <message>
        <source>on the held-out folds of “%1”</source>
        <translation>auf den zurückgehaltenen Folds von „%1“</translation>
    </message>
    <message>
        <source>on “%1”</source>
        <translation>auf „%1“</translation>
    </message>
    <message>
        <source>The mean over the seeds is %1 %2.</source>
        <translation>Das Mittel über die Seeds ist %1 %2.</translation>
    </message>
    <message>
        <source>So far the best setting is %1, with %2 %3.</source>
        <translation>Bisher ist %1 die beste Einstellung, mit %2 %3.</translation>
    </message>
    <message>
        <source>The best setting is %1, with %2 %3.</source>
        <translation>Die beste Einstellung ist %1, mit %2 %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) did not finish with every seed, and took no part in the choice.</source>
        <translation>
            <numerusform>%n Einstellung kam nicht mit jedem Seed zu Ende und blieb bei der Wahl außen vor.</numerusform>
            <numerusform>%n Einstellungen kamen nicht mit jedem Seed zu Ende und blieben bei der Wahl außen vor.</numerusform>
        </translation>
    </message>
    <message>
        <source>The best setting’s own figure is optimistic, since the same items chose it.</source>
        <translation>Der eigene Wert der besten Einstellung ist optimistisch, da dieselben Aufgaben sie gewählt haben.</translation>
    </message>
    <message>
        <source>With one seed, a setting’s effect cannot be told from a seed’s luck.</source>
        <translation>Mit einem Seed lässt sich die Wirkung einer Einstellung nicht vom Glück des Seeds trennen.</translation>
    </message>
    <message>
        <source>Each fold keeps its best epoch, so more epochs look better even where they learn nothing.</source>
        <translation>Jeder Fold behält seine beste Epoche, daher wirken mehr Epochen auch dann besser, wenn sie nichts lernen.</translation>
    </message>
    <message>
        <source>The settings differ in what they hold out, so their figures are not wholly comparable.</source>
        <translation>Die Einstellungen halten Verschiedenes zurück, ihre Werte sind also nicht ganz vergleichbar.</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Zurückgehalten</translation>
    </message>
    <message>
        <source>Against the best</source>
        <translation>Gegen die beste</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>★ best</source>
        <translation>★ beste</translation>
    </message>
    <message>
        <source>Scored by a model that did not train on it.</source>
        <translation>Von einem Modell bewertet, das nicht darauf trainiert hat.</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>One pass over the training items.</source>
        <translation>Ein Durchgang durch die Trainingsaufgaben.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>The number that decides every random draw, so that a run can be repeated.</source>
        <translation>Die Zahl, die jeden Zufallszug bestimmt, sodass sich ein Lauf wiederholen lässt.</translation>
    </message>
    <message>
        <source>Log-odds</source>
        <translation>Logits</translation>
    </message>
    <message>
        <source>The natural logarithm of one ending’s probability over another’s. A change of 0.7 doubles the odds.</source>
        <translation>Der natürliche Logarithmus der Wahrscheinlichkeit eines Endes geteilt durch die eines anderen. Eine Änderung um 0,7 verdoppelt die Chancen.</translation>
    </message>
    <message>
        <source>Something in an ending that gives the answer away without the plot.</source>
        <translation>Etwas in einem Ende, das die Lösung ohne die Handlung verrät.</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonde</translation>
    </message>
    <message>
        <source>A quick ending-only model that is cross-validated on the items themselves.</source>
        <translation>Ein schnelles Modell nur mit Enden, das auf den Aufgaben selbst kreuzvalidiert wird.</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>Leck</translation>
    </message>
    <message>
        <source>A test item that also occurs in the training data.</source>
        <translation>Eine Testaufgabe, die auch in den Trainingsdaten vorkommt.</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>What the endings alone give: the accuracy of the best system that never sees the plot.</source>
        <translation>Was die Enden allein ergeben: die Genauigkeit des besten Systems, das die Handlung nie sieht.</translation>
    </message>
    <message>
        <source>Of a cue: how many points more often than by chance it is in the right ending. Of a plot’s word: how far removing it moves the log-odds.</source>
        <translation>Bei einem Hinweis: um wie viele Punkte häufiger als zufällig er im richtigen Ende steht. Bei einem Wort der Handlung: wie weit sein Entfernen die Logits verschiebt.</translation>
    </message>
    <message>
        <source>Give-away</source>
        <translation>Verratswert</translation>
    </message>
    <message>
        <source>The probability that a probe gives an item’s right ending, without the plot.</source>
        <translation>Die Wahrscheinlichkeit, die eine Sonde ohne die Handlung dem richtigen Ende einer Aufgabe gibt.</translation>
    </message>
    <message>
        <source>Hard item</source>
        <translation>Schwere Aufgabe</translation>
    </message>
    <message>
        <source>An item that the best ending-only system gets wrong, or ties on.</source>
        <translation>Eine Aufgabe, die das beste System nur mit Enden falsch oder gar nicht entscheidet.</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>Zwilling</translation>
    </message>
    <message>
        <source>The same model with the same options, run without the plots.</source>
        <translation>Dasselbe Modell mit denselben Optionen, ohne die Handlungen ausgeführt.</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>Never shown while you edit, so that you cannot write against it.</source>
        <translation>Wird beim Bearbeiten nie gezeigt, damit Sie nicht dagegen anschreiben können.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>A second item with the same endings, and a plot for which another one is right.</source>
        <translation>Eine zweite Aufgabe mit denselben Enden und einer Handlung, zu der ein anderes richtig ist.</translation>
    </message>
    <message>
        <source>How well a theme comes back when random halves of the stories are clustered, from 0 to 1.</source>
        <translation>Wie gut ein Thema wiederkehrt, wenn zufällige Hälften der Geschichten geclustert werden, von 0 bis 1.</translation>
    </message>
    <message>
        <source>Firmness</source>
        <translation>Festigkeit</translation>
    </message>
    <message>
        <source>How often a story stays with its theme when the clustering is repeated, from 0 to 1.</source>
        <translation>Wie oft eine Geschichte bei ihrem Thema bleibt, wenn das Clustern wiederholt wird, von 0 bis 1.</translation>
    </message>
    <message>
        <source>Deep embedded clustering: a network learns a small space in which the stories form tight groups.</source>
        <translation>Deep Embedded Clustering: Ein Netz lernt einen kleinen Raum, in dem die Geschichten dichte Gruppen bilden.</translation>
    </message>
    <message>
        <source>The plain way to cluster: each story goes to the nearest of k centres.</source>
        <translation>Die einfache Art zu clustern: Jede Geschichte gehört zum nächsten von k Zentren.</translation>
    </message>
    <message>
        <source>A flat map that keeps neighbours together. Distances between its islands mean little.</source>
        <translation>Eine flache Karte, die Nachbarn beisammen hält. Abstände zwischen ihren Inseln sagen wenig.</translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation>Silhouette</translation>
    </message>
    <message>
        <source>How much nearer stories are to their own cluster than to the next, from −1 to 1.</source>
        <translation>Wie viel näher Geschichten ihrem eigenen Cluster sind als dem nächsten, von −1 bis 1.</translation>
    </message>
    <message>
        <source>Rand index</source>
        <translation>Rand-Index</translation>
    </message>
    <message>
        <source>How far two clusterings agree: 0 by chance, and 1 if they are the same.</source>
        <translation>Wie weit zwei Clusterings übereinstimmen: 0 bei Zufall, 1 bei Gleichheit.</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Kappa</translation>
    </message>
    <message>
        <source>Fleiss’s measure of how far people agree: 0 by chance, and 1 if they always do.</source>
        <translation>Fleiss’ Maß der Übereinstimmung von Personen: 0 bei Zufall, 1 bei ständiger Einigkeit.</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Krippendorff’s measure of agreement. It is read as kappa is, and allows for missing answers.</source>
        <translation>Krippendorffs Maß der Übereinstimmung. Es liest sich wie Kappa und verträgt fehlende Antworten.</translation>
    </message>
    <message>
        <source>A test of two systems on the same items, by those that only one of them gets right.</source>
        <translation>Ein Test zweier Systeme auf denselben Aufgaben, anhand derer, die nur eines richtig löst.</translation>
    </message>
    <message>
        <source>A correction of p for having made several tests.</source>
        <translation>Eine Korrektur von p für mehrfaches Testen.</translation>
    </message>
    <message>
        <source>Pointwise mutual information: how much more often two things occur together than by chance.</source>
        <translation>Punktweise Transinformation: wie viel öfter zwei Dinge gemeinsam auftreten als durch Zufall.</translation>
    </message>
    <message>
        <source>the picture is too large</source>
        <translation>das Bild ist zu groß</translation>
    </message>
    <message>
        <source>Copy Picture</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>Save Picture…</source>
        <translation>Bild speichern …</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>Copy Table</source>
        <translation>Tabelle kopieren</translation>
    </message>
    <message>
        <source>Save Table…</source>
        <translation>Tabelle speichern …</translation>
    </message>
    <message>
        <source>Save Table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Download %1 (%2)?</source>
        <translation>%1 herunterladen (%2)?</translation>
    </message>
    <message>
        <source>It comes from %1, and is kept in %2 for all your projects.</source>
        <translation>Es kommt von %1 und bleibt für alle Ihre Projekte in %2.</translation>
    </message>
    <message>
        <source>Looking for %1</source>
        <translation>%1 wird gesucht</translation>
    </message>
    <message>
        <source>The download cannot be reached just now.</source>
        <translation>Der Download ist gerade nicht erreichbar.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Going on without the download. %1</source>
        <translation>Es geht ohne den Download weiter. %1</translation>
    </message>
    <message>
        <source>%1 cannot be read as “%2”. Name an encoding such as utf-8, windows-1252 or gbk with --encoding.</source>
        <translation>%1 lässt sich nicht als „%2“ lesen. Nennen Sie mit --encoding eine Kodierung wie utf-8, windows-1252 oder gbk.</translation>
    </message>
    <message>
        <source>%1 is not a text file: it holds NUL characters.</source>
        <translation>%1 ist keine Textdatei: Sie enthält NUL-Zeichen.</translation>
    </message>
    <message numerus="yes">
        <source>The training set or the corpus holds the plot of %L1 of the %Ln item(s) of “%2”.</source>
        <translation>
            <numerusform>Die Trainingsmenge oder das Korpus enthält die Handlung von %L1 der %Ln Aufgabe von „%2“.</numerusform>
            <numerusform>Die Trainingsmenge oder das Korpus enthält die Handlung von %L1 der %Ln Aufgaben von „%2“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The training set holds the plot of %L1 of the %Ln item(s) of “%2”.</source>
        <translation>
            <numerusform>Die Trainingsmenge enthält die Handlung von %L1 der %Ln Aufgabe von „%2“.</numerusform>
            <numerusform>Die Trainingsmenge enthält die Handlung von %L1 der %Ln Aufgaben von „%2“.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has its weights in several shards. Epilogue reads one model.safetensors.</source>
        <translation>%1 hat seine Gewichte in mehreren Teildateien. Epilogue liest eine einzelne model.safetensors.</translation>
    </message>
    <message>
        <source>%1 has its weights only as pytorch_model.bin, a pickle that could run code. Convert it to model.safetensors with save_pretrained(), and give that folder.</source>
        <translation>%1 hat seine Gewichte nur als pytorch_model.bin, ein Pickle, das Code ausführen könnte. Wandeln Sie es mit save_pretrained() in model.safetensors um, und geben Sie diesen Ordner an.</translation>
    </message>
    <message>
        <source>%1 makes its sentence vectors with %2, which Epilogue does not support. Choose an encoder with mean or first-token pooling alone.</source>
        <translation>%1 bildet seine Satzvektoren mit %2, was Epilogue nicht unterstützt. Wählen Sie einen Encoder, der nur mittelt oder das erste Token nimmt.</translation>
    </message>
    <message>
        <source>a module in the folder “%1”</source>
        <translation>einem Modul im Ordner „%1“</translation>
    </message>
    <message>
        <source>The modules.json of %1 is damaged.</source>
        <translation>Die modules.json von %1 ist beschädigt.</translation>
    </message>
    <message>
        <source>the default prompt “%1”</source>
        <translation>dem Standard-Prompt „%1“</translation>
    </message>
    <message>
        <source>a %1 module</source>
        <translation>einem %1-Modul</translation>
    </message>
    <message>
        <source>The cache does not say how %1 pools its tokens: it has no modules.json, and no record that the model has none. Run `epilogue fetch %2` with a network.</source>
        <translation>Der Cache sagt nicht, wie %1 seine Tokens zusammenfasst: Er enthält weder modules.json noch einen Vermerk, dass das Modell keine hat. Führen Sie `epilogue fetch %2` mit Netzverbindung aus.</translation>
    </message>
    <message>
        <source>the pooling “%1”</source>
        <translation>dem Pooling „%1“</translation>
    </message>
    <message>
        <source>Another program removed the items of “%1” before the import had ended.</source>
        <translation>Ein anderes Programm hat die Items von „%1“ entfernt, bevor der Import zu Ende war.</translation>
    </message>
    <message>
        <source>EPILOGUE_DRIVE is local, network or network-without-locks, not “%1”.</source>
        <translation>EPILOGUE_DRIVE ist local, network oder network-without-locks, nicht „%1“.</translation>
    </message>
    <message>
        <source>%1 is in use on the machine “%2”, and this drive’s locks do not reach other machines. Close it there. If nothing there has it open, delete %3.</source>
        <translation>%1 wird auf dem Rechner „%2“ benutzt, und die Sperren dieses Laufwerks erreichen keine anderen Rechner. Schließen Sie es dort. Wenn es dort nicht geöffnet ist, löschen Sie %3.</translation>
    </message>
    <message>
        <source>another machine</source>
        <translation>einem anderen Rechner</translation>
    </message>
    <message>
        <source>Run %1 is not under way on another machine.</source>
        <translation>Lauf %1 läuft nicht auf einem anderen Rechner.</translation>
    </message>
    <message>
        <source>expected one answer on each line, or the columns “id” and “answer”.</source>
        <translation>erwartet wird eine Antwort je Zeile oder die Spalten „id“ und „answer“.</translation>
    </message>
    <message>
        <source>the item “%1” has an answer already.</source>
        <translation>die Aufgabe „%1“ hat schon eine Antwort.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n answer(s), and none for the item “%2”.</source>
        <translation>
            <numerusform>%1 hat %n Antwort und keine für die Aufgabe „%2“.</numerusform>
            <numerusform>%1 hat %n Antworten und keine für die Aufgabe „%2“.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has %2 answers, but the number of items is %3.</source>
        <translation>%1 hat %2 Antworten, die Zahl der Aufgaben ist aber %3.</translation>
    </message>
    <message>
        <source>acc_norm needs likelihoods, and the texts that they are of.</source>
        <translation>acc_norm braucht Likelihoods und die zugehörigen Texte.</translation>
    </message>
    <message>
        <source>%1 holds no file with the suffix of a table. Import one with --part: %2.</source>
        <translation>%1 enthält keine Datei mit der Endung einer Tabelle. Importieren Sie eine mit --part: %2.</translation>
    </message>
    <message>
        <source>%1: these files were left out: %2.</source>
        <translation>%1: diese Dateien wurden weggelassen: %2.</translation>
    </message>
    <message>
        <source>Cannot write Parquet: %1.</source>
        <translation>Parquet lässt sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>not UTF-8; read as %1. If letters look wrong, import with --encoding.</source>
        <translation>nicht UTF-8; als %1 gelesen. Sehen Buchstaben falsch aus, importieren Sie mit --encoding.</translation>
    </message>
    <message>
        <source>some bytes are not valid %1, and were replaced by �.</source>
        <translation>einige Bytes sind kein gültiges %1 und wurden durch � ersetzt.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a dataset on the Hub, such as hf://datasets/ORG/NAME/SPLIT.</source>
        <translation>„%1“ ist kein Name eines Datensatzes auf dem Hub wie hf://datasets/ORG/NAME/SPLIT.</translation>
    </message>
    <message>
        <source>%1 has no files of tables, and the Hub has no Parquet copy of it.</source>
        <translation>%1 hat keine Tabellendateien, und der Hub hat keine Parquet-Kopie davon.</translation>
    </message>
    <message>
        <source>End the address of %1 in one of its configurations and splits: %2</source>
        <translation>Beenden Sie die Adresse von %1 mit einer seiner Konfigurationen und Teilmengen: %2</translation>
    </message>
    <message>
        <source>XStoryCloze: Story Cloze’s stories, in English and ten other languages</source>
        <translation>XStoryCloze: Geschichten aus Story Cloze, auf Englisch und in zehn weiteren Sprachen</translation>
    </message>
    <message>
        <source>Balanced COPA: causes and effects</source>
        <translation>Balanced COPA: Ursachen und Wirkungen</translation>
    </message>
    <message>
        <source>HellaSwag: what happens next</source>
        <translation>HellaSwag: was als Nächstes geschieht</translation>
    </message>
    <message>
        <source>aNLI: the middle of a story</source>
        <translation>aNLI: die Mitte einer Geschichte</translation>
    </message>
    <message>
        <source>WinoGrande: a name for a blank</source>
        <translation>WinoGrande: ein Name für eine Lücke</translation>
    </message>
    <message>
        <source>ARC: science questions</source>
        <translation>ARC: Fragen zur Naturwissenschaft</translation>
    </message>
    <message>
        <source>MMLU: questions in 57 subjects</source>
        <translation>MMLU: Fragen aus 57 Fächern</translation>
    </message>
    <message>
        <source>TruthfulQA: common misconceptions</source>
        <translation>TruthfulQA: verbreitete Irrtümer</translation>
    </message>
    <message>
        <source>These items have no fields.</source>
        <translation>Diese Aufgaben haben keine Felder.</translation>
    </message>
    <message>
        <source>These items have no field “%1”. They have: %2.</source>
        <translation>Diese Aufgaben haben kein Feld „%1“. Sie haben: %2.</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(ohne)</translation>
    </message>
    <message>
        <source>Values that differ only in case or spacing count as separate groups, such as %1.</source>
        <translation>Werte, die sich nur in Schreibung oder Leerzeichen unterscheiden, zählen als eigene Gruppen, etwa %1.</translation>
    </message>
    <message>
        <source>%1 is above chance in %2 of %3 groups by %4.</source>
        <translation>%1 liegt in %2 von %3 Gruppen nach %4 über dem Zufall.</translation>
    </message>
    <message>
        <source>That test leaves out ties, so it can pass where an interval reaches chance.</source>
        <translation>Dieser Test lässt Gleichstände aus und kann daher bestehen, wo ein Intervall den Zufall erreicht.</translation>
    </message>
    <message>
        <source>No group differs reliably from its overall %1.</source>
        <translation>Keine Gruppe weicht verlässlich vom Gesamtwert %1 ab.</translation>
    </message>
    <message>
        <source>Groups that differ from its overall %1, marked ▲ or ▼: %2.</source>
        <translation>Gruppen, die vom Gesamtwert %1 abweichen, markiert mit ▲ oder ▼: %2.</translation>
    </message>
    <message>
        <source>A probe of all items can miss one group’s cue: try a rule, or audit the group as a slice.</source>
        <translation>Eine Sonde über alle Aufgaben kann den Hinweis einer Gruppe übersehen: Probieren Sie eine Regel, oder prüfen Sie die Gruppe als Ausschnitt.</translation>
    </message>
    <message>
        <source>These items still give their answers away: %1 gets %2.</source>
        <translation>Diese Aufgaben verraten ihre Antworten noch immer: %1 erreicht %2.</translation>
    </message>
    <message>
        <source>No system here is reliably above chance on these items. The highest is %1, with %2.</source>
        <translation>Kein System hier liegt auf diesen Aufgaben verlässlich über dem Zufall. Am höchsten liegt %1 mit %2.</translation>
    </message>
    <message>
        <source>The filter’s own probe is below chance, so its cues have been reversed and not removed.</source>
        <translation>Die eigene Sonde des Filters liegt unter dem Zufall; ihre Hinweise wurden also umgekehrt, nicht entfernt.</translation>
    </message>
    <message>
        <source>No independent model has checked this, and the filter’s own probe flatters it. Run a standard audit, or train ending-lstm.</source>
        <translation>Kein unabhängiges Modell hat das geprüft, und die eigene Sonde schmeichelt dem Filter. Führen Sie eine Standardprüfung aus oder trainieren Sie ending-lstm.</translation>
    </message>
    <message>
        <source>Filter’s own probe</source>
        <translation>Eigene Sonde des Filters</translation>
    </message>
    <message>
        <source>“%1” in the right ending</source>
        <translation>„%1“ im richtigen Ende</translation>
    </message>
    <message>
        <source>“%1” in a wrong ending</source>
        <translation>„%1“ in einem falschen Ende</translation>
    </message>
    <message>
        <source>The plot occurs more than once here</source>
        <translation>Die Handlung kommt hier mehrfach vor</translation>
    </message>
    <message>
        <source>Another item has nearly the same plot or endings</source>
        <translation>Eine andere Aufgabe hat fast dieselbe Handlung oder dieselben Enden</translation>
    </message>
    <message>
        <source>The same item has another answer here</source>
        <translation>Dieselbe Aufgabe hat hier eine andere Antwort</translation>
    </message>
    <message>
        <source>An ending recurs with another plot</source>
        <translation>Ein Ende kehrt bei einer anderen Handlung wieder</translation>
    </message>
    <message>
        <source>Two endings are the same</source>
        <translation>Zwei Enden sind gleich</translation>
    </message>
    <message>
        <source>Characters are garbled</source>
        <translation>Zeichen sind verstümmelt</translation>
    </message>
    <message>
        <source>%1 is a language model. The audit needs an encoder, such as BERT or RoBERTa.</source>
        <translation>%1 ist ein Sprachmodell. Die Prüfung braucht einen Encoder wie BERT oder RoBERTa.</translation>
    </message>
    <message>
        <source>[name]</source>
        <translation>[Name]</translation>
    </message>
    <message>
        <source>[word]</source>
        <translation>[Wort]</translation>
    </message>
    <message>
        <source>[number]</source>
        <translation>[Zahl]</translation>
    </message>
    <message>
        <source>spelt like “%1”</source>
        <translation>geschrieben wie „%1“</translation>
    </message>
    <message>
        <source>begins %1</source>
        <translation>beginnt mit %1</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Deep</source>
        <translation>Tief</translation>
    </message>
    <message>
        <source>rules, words and style</source>
        <translation>Regeln, Wörter und Stil</translation>
    </message>
    <message>
        <source>rules, words, style and frozen pretrained features</source>
        <translation>Regeln, Wörter, Stil und eingefrorene vortrainierte Merkmale</translation>
    </message>
    <message>
        <source>rules, words, style, frozen pretrained features and a fine-tuned transformer</source>
        <translation>Regeln, Wörter, Stil, eingefrorene vortrainierte Merkmale und einen feinabgestimmten Transformer</translation>
    </message>
    <message>
        <source>Reading the endings with a pretrained model</source>
        <translation>Die Enden werden mit einem vortrainierten Modell gelesen</translation>
    </message>
    <message>
        <source>Fine-tuning, fold %1 of %2</source>
        <translation>Feinabstimmung, Fold %1 von %2</translation>
    </message>
    <message>
        <source>Fitting the probe</source>
        <translation>Die Sonde wird angepasst</translation>
    </message>
    <message>
        <source>%1, no bias found</source>
        <translation>%1, keine Verzerrung gefunden</translation>
    </message>
    <message>
        <source>The most faithful map.</source>
        <translation>Die treueste Karte.</translation>
    </message>
    <message>
        <source>Better than random.</source>
        <translation>Besser als Zufall.</translation>
    </message>
    <message>
        <source>This map’s top words hardly matter.</source>
        <translation>Die stärksten Wörter dieser Karte zählen kaum.</translation>
    </message>
    <message>
        <source>Not shown to be better than random.</source>
        <translation>Nicht nachweislich besser als Zufall.</translation>
    </message>
    <message>
        <source>One of the most faithful maps.</source>
        <translation>Eine der treuesten Karten.</translation>
    </message>
    <message numerus="yes">
        <source>Without its top fifth of plot words the chosen ending loses %1 log-odds, and %2 without a random fifth (%n item(s) of “%3”).</source>
        <translation>
            <numerusform>Ohne ihr oberstes Fünftel der Wörter verliert das gewählte Ende %1 Logits, ohne ein zufälliges %2 (%n Aufgabe von „%3“).</numerusform>
            <numerusform>Ohne ihr oberstes Fünftel der Wörter verliert das gewählte Ende %1 Logits, ohne ein zufälliges %2 (%n Aufgaben von „%3“).</numerusform>
        </translation>
    </message>
    <message>
        <source>Faithfulness needs a run that has ended, and items with a plot and a choice of endings that it has not learned from.</source>
        <translation>Dafür braucht es einen beendeten Lauf und Aufgaben mit Handlung und mehreren Enden, aus denen er nicht gelernt hat.</translation>
    </message>
    <message>
        <source>Explaining items</source>
        <translation>Aufgaben werden erklärt</translation>
    </message>
    <message>
        <source>“%1” hardly changes the odds.</source>
        <translation>„%1“ ändert die Chancen kaum.</translation>
    </message>
    <message>
        <source>“%1” favours %2: odds %3.</source>
        <translation>„%1“ spricht für %2: Chancen %3.</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>Option %1</translation>
    </message>
    <message>
        <source>Ending %1</source>
        <translation>Ende %1</translation>
    </message>
    <message>
        <source>Words: what each does to the odds of %1.</source>
        <translation>Wörter: was jedes mit den Chancen von %1 macht.</translation>
    </message>
    <message>
        <source>Plot words: how far each changes what “%1” is worth, either way.</source>
        <translation>Wörter der Handlung: wie stark jedes den Wert von „%1“ ändert, gleich wohin.</translation>
    </message>
    <message>
        <source>Attention, in multiples of uniform. The endings’ words show removal.</source>
        <translation>Aufmerksamkeit als Vielfaches der gleichmäßigen. Die Wörter der Enden zeigen das Entfernen.</translation>
    </message>
    <message>
        <source>Grid: what each sentence does to the odds of each ending.</source>
        <translation>Gitter: was jeder Satz mit den Chancen jedes Endes macht.</translation>
    </message>
    <message>
        <source>The plot words that “%1” draws on</source>
        <translation>Die Wörter der Handlung, auf die sich „%1“ stützt</translation>
    </message>
    <message>
        <source>Computing the map…</source>
        <translation>Karte wird berechnet …</translation>
    </message>
    <message>
        <source>Where %1 looks</source>
        <translation>Wohin %1 schaut</translation>
    </message>
    <message>
        <source>Add a second ending to see which words favour which.</source>
        <translation>Fügen Sie ein zweites Ende hinzu, um zu sehen, welche Wörter wofür sprechen.</translation>
    </message>
    <message>
        <source>Blue favours %1, orange %2</source>
        <translation>Blau spricht für %1, Orange für %2</translation>
    </message>
    <message>
        <source>“%1” gets %2 times the uniform weight.</source>
        <translation>„%1“ erhält das %2-Fache des gleichmäßigen Gewichts.</translation>
    </message>
    <message>
        <source>This run does no better than guessing, so its odds are even and nothing changes them.</source>
        <translation>Dieser Lauf ist nicht besser als Raten; seine Chancen sind daher gleich, und nichts ändert sie.</translation>
    </message>
    <message>
        <source>The text after the ending’s place is read with the ending, and has no weight here.</source>
        <translation>Der Text nach der Stelle des Endes wird mit dem Ende gelesen und hat hier kein Gewicht.</translation>
    </message>
    <message>
        <source>%1 (right):</source>
        <translation>%1 (richtig):</translation>
    </message>
    <message>
        <source>%1 (wrong):</source>
        <translation>%1 (falsch):</translation>
    </message>
    <message>
        <source>Item %1</source>
        <translation>Aufgabe %1</translation>
    </message>
    <message>
        <source>%1. Cues: %2</source>
        <translation>%1. Hinweise: %2</translation>
    </message>
    <message>
        <source>How faithful this run’s maps are has not been tested.</source>
        <translation>Wie treu die Karten dieses Laufs sind, wurde nicht geprüft.</translation>
    </message>
    <message>
        <source>No fold held this item out, so the model has trained on it.</source>
        <translation>Kein Fold hat diese Aufgabe zurückgehalten; das Modell wurde also mit ihr trainiert.</translation>
    </message>
    <message>
        <source>What a word does to the odds of the right ending</source>
        <translation>Was ein Wort mit den Chancen des richtigen Endes macht</translation>
    </message>
    <message>
        <source>Word removal in %1, on the first short item of “%2” that it was tested on. It gives the right ending %3. A blue word favours the right ending, also by counting against the wrong one that it stands in, and an orange word does the opposite. The scale is fixed, so a pale map means that little matters.</source>
        <translation>Wortentfernung in %1, an der ersten kurzen Aufgabe aus „%2“, auf der er getestet wurde. Er gibt dem richtigen Ende %3. Ein blaues Wort spricht für das richtige Ende, auch indem es gegen das falsche zählt, in dem es steht, und ein oranges bewirkt das Gegenteil. Die Skala ist fest, eine blasse Karte heißt also, dass wenig zählt.</translation>
    </message>
    <message>
        <source>Items of “%1” whose endings give much away to a probe that never saw them, so they are not typical. Blue words with a solid line speak for an ending, and orange ones with a dotted line against it. A cue such as length marks no word.</source>
        <translation>Aufgaben aus „%1“, deren Enden einer Sonde, die sie nie sah, viel verraten; sie sind also nicht typisch. Blaue Wörter mit durchgezogener Linie sprechen für ein Ende, orange mit gepunkteter dagegen. Ein Hinweis wie die Länge markiert kein Wort.</translation>
    </message>
    <message>
        <source>The first items of “%1”. The audit found no bias, so no cue is marked.</source>
        <translation>Die ersten Aufgaben aus „%1“. Die Prüfung fand keine Verzerrung, daher ist kein Hinweis markiert.</translation>
    </message>
    <message>
        <source>Example items</source>
        <translation>Beispielaufgaben</translation>
    </message>
    <message>
        <source>What a model looks at</source>
        <translation>Worauf ein Modell achtet</translation>
    </message>
    <message>
        <source>All stories have the same vector, so there are no themes to tell apart.</source>
        <translation>Alle Geschichten haben denselben Vektor, also gibt es keine Themen zu unterscheiden.</translation>
    </message>
    <message>
        <source>Checking the themes</source>
        <translation>Themen werden geprüft</translation>
    </message>
    <message>
        <source>%1 of the stories hold the same sentence, “%2”, which may shape their themes and arcs.</source>
        <translation>%1 der Geschichten enthalten denselben Satz, „%2“, der ihre Themen und Bögen prägen kann.</translation>
    </message>
    <message>
        <source>Finding themes</source>
        <translation>Themen werden gesucht</translation>
    </message>
    <message>
        <source>These stories do fall into stable groups, but fewer: try themes=%1.</source>
        <translation>Diese Geschichten zerfallen durchaus in stabile Gruppen, aber in weniger: Versuchen Sie themes=%1.</translation>
    </message>
    <message>
        <source>themes must be 2 or more, or 0 to scale with the stories.</source>
        <translation>themes muss mindestens 2 sein, oder 0, um mit den Geschichten zu wachsen.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n item(s), and this atlas needs at least %2.</source>
        <translation>
            <numerusform>„%1“ hat %n Aufgabe, und dieser Atlas braucht mindestens %2.</numerusform>
            <numerusform>„%1“ hat %n Aufgaben, und dieser Atlas braucht mindestens %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Maps stories into three nested levels of named themes, and names each story’s emotional arc.</source>
        <translation>Ordnet Geschichten in drei verschachtelte Ebenen benannter Themen und benennt den Gefühlsbogen jeder Geschichte.</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message>
        <source>Atlas of %1</source>
        <translation>Atlas von %1</translation>
    </message>
    <message>
        <source>rise</source>
        <translation>auf</translation>
    </message>
    <message>
        <source>fall</source>
        <translation>ab</translation>
    </message>
    <message>
        <source>fall then rise</source>
        <translation>ab, dann auf</translation>
    </message>
    <message>
        <source>rise then fall</source>
        <translation>auf, dann ab</translation>
    </message>
    <message>
        <source>rise, fall, rise</source>
        <translation>auf, ab, auf</translation>
    </message>
    <message>
        <source>fall, rise, fall</source>
        <translation>ab, auf, ab</translation>
    </message>
    <message>
        <source>zigzag</source>
        <translation>Zickzack</translation>
    </message>
    <message>
        <source>flat</source>
        <translation>flach</translation>
    </message>
    <message>
        <source>Naming the themes</source>
        <translation>Themen werden benannt</translation>
    </message>
    <message>
        <source>“%1” on level %2</source>
        <translation>„%1“ auf Ebene %2</translation>
    </message>
    <message numerus="yes">
        <source>Your names and notes were carried over to %n theme(s): %1.</source>
        <translation>
            <numerusform>Ihre Namen und Notizen wurden auf %n Thema übertragen: %1.</numerusform>
            <numerusform>Ihre Namen und Notizen wurden auf %n Themen übertragen: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No theme matches these of earlier atlases, which keep their names and notes: %1.</source>
        <translation>Kein Thema passt zu diesen aus früheren Atlanten, die ihre Namen und Notizen behalten: %1.</translation>
    </message>
    <message>
        <source>Finding personal names</source>
        <translation>Personennamen werden gesucht</translation>
    </message>
    <message>
        <source>Encoding stories</source>
        <translation>Geschichten werden kodiert</translation>
    </message>
    <message>
        <source>There is no text to search for.</source>
        <translation>Es gibt keinen Text, nach dem zu suchen wäre.</translation>
    </message>
    <message>
        <source>These stories do not seem to be English, which is all that MiniLM knows. A multilingual encoder should do better.</source>
        <translation>Diese Geschichten scheinen nicht englisch zu sein, und MiniLM kann nur das. Ein mehrsprachiger Encoder dürfte besser sein.</translation>
    </message>
    <message>
        <source>Names and pronouns are not masked, since that can be done only in English. The groups may follow who a story is about.</source>
        <translation>Namen und Pronomen sind nicht maskiert, da das nur im Englischen geht. Die Gruppen könnten dem folgen, von wem eine Geschichte handelt.</translation>
    </message>
    <message>
        <source>No arcs yet</source>
        <translation>Noch keine Bögen</translation>
    </message>
    <message>
        <source>The arcs are the last thing that an atlas finds.</source>
        <translation>Die Bögen findet ein Atlas zuletzt.</translation>
    </message>
    <message>
        <source>others</source>
        <translation>andere</translation>
    </message>
    <message>
        <source>These are of the mapped stories. Stability is the Jaccard index with the themes of random halves. Noise has the stories’ spread, and no groups. Follows is the adjusted mutual information: 0 for unrelated, and 1 for the same. Run a second seed to see how far two agree.</source>
        <translation>Dies gilt für die kartierten Geschichten. Stabilität ist der Jaccard-Index mit den Themen zufälliger Hälften. Rauschen hat die Streuung der Geschichten, aber keine Gruppen. „Folgt“ ist die adjustierte Transinformation: 0 für unabhängig, 1 für gleich. Ein zweiter Seed zeigt, wie weit zwei Läufe übereinstimmen.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>endpoint takes an address such as http://127.0.0.1:8080/v1, with no password or query. A key goes in the variable %1.</source>
        <translation>endpoint nimmt eine Adresse wie http://127.0.0.1:8080/v1, ohne Passwort und Query. Ein Schlüssel gehört in die Variable %1.</translation>
    </message>
    <message>
        <source>This run would send items to %1, which you have not chosen in this project. To allow that, start a run with that endpoint, or set %2 to it.</source>
        <translation>Dieser Lauf würde Aufgaben an %1 senden, was Sie in diesem Projekt nicht gewählt haben. Um das zu erlauben, starten Sie einen Lauf mit diesem Endpunkt, oder setzen Sie %2 darauf.</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2.</source>
        <translation>%1 ist nicht erreichbar: %2.</translation>
    </message>
    <message>
        <source>Its key is read from the variable %1.</source>
        <translation>Sein Schlüssel wird aus der Variablen %1 gelesen.</translation>
    </message>
    <message>
        <source>Check served_model, and the address, which usually ends in /v1.</source>
        <translation>Prüfen Sie served_model und die Adresse, die meist auf /v1 endet.</translation>
    </message>
    <message>
        <source>%1 gave no completion, with the status %2: “%3”. %4</source>
        <translation>%1 lieferte keine Vervollständigung, mit dem Status %2: „%3“. %4</translation>
    </message>
    <message>
        <source>%1 has no chat template, so it needs chat=false.</source>
        <translation>%1 hat keine Chat-Vorlage und braucht daher chat=false.</translation>
    </message>
    <message>
        <source>The chat template of %1 is neither ChatML nor Llama 3’s. Write its words into the prompt with chat=false, or use an endpoint.</source>
        <translation>Die Chat-Vorlage von %1 ist weder ChatML noch die von Llama 3. Schreiben Sie ihre Worte mit chat=false in den Prompt, oder nehmen Sie einen Endpunkt.</translation>
    </message>
    <message>
        <source>%1 has the architecture “%2”. The engine’s language models are gpt2, llama, qwen2 and qwen3. Any other can be asked through an endpoint.</source>
        <translation>%1 hat die Architektur „%2“. Die Sprachmodelle der Engine sind gpt2, llama, qwen2 und qwen3. Jedes andere lässt sich über einen Endpunkt fragen.</translation>
    </message>
    <message>
        <source>%1 is quantised, which the engine cannot run. Ask it through an endpoint.</source>
        <translation>%1 ist quantisiert, was die Engine nicht ausführen kann. Fragen Sie es über einen Endpunkt.</translation>
    </message>
    <message>
        <source>%1 needs about %2 of memory at %3 bits a weight, and this machine has %4. Take a smaller model, or ask a quantised one through an endpoint.</source>
        <translation>%1 braucht bei %3 Bit je Gewicht etwa %2 Speicher, und dieser Rechner hat %4. Nehmen Sie ein kleineres Modell, oder fragen Sie ein quantisiertes über einen Endpunkt.</translation>
    </message>
    <message>
        <source>The %1 of %2 does not list safetensors files beside it.</source>
        <translation>Die %1 von %2 nennt keine safetensors-Dateien neben sich.</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Answers unchanged</source>
        <translation>Antworten unverändert</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Unlesbar</translation>
    </message>
    <message>
        <source>Unreadable answers count as wrong in the accuracies. The rest is of the items that every condition answered.</source>
        <translation>Unlesbare Antworten zählen in den Genauigkeiten als falsch. Der Rest gilt für die Aufgaben, die jede Bedingung beantwortet hat.</translation>
    </message>
    <message>
        <source>its pattern “%1” is not valid</source>
        <translation>sein Muster „%1“ ist ungültig</translation>
    </message>
    <message>
        <source>rewritten</source>
        <translation>umgeschrieben</translation>
    </message>
    <message>
        <source>relabelled</source>
        <translation>neue Lösung</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>nothing changed</source>
        <translation>nichts geändert</translation>
    </message>
    <message>
        <source>The item “%1” cannot be saved. %2</source>
        <translation>Die Aufgabe „%1“ lässt sich nicht speichern. %2</translation>
    </message>
    <message>
        <source>Its number of endings changes, so give its answer too.</source>
        <translation>Die Zahl ihrer Enden ändert sich, geben Sie also auch ihre Lösung an.</translation>
    </message>
    <message>
        <source>The dataset has no item with the id “%1”. To add one, give its plot and its endings.</source>
        <translation>Der Datensatz hat keine Aufgabe mit der ID „%1“. Um eine hinzuzufügen, geben Sie Handlung und Enden an.</translation>
    </message>
    <message>
        <source>A story of a corpus has exactly one ending.</source>
        <translation>Eine Geschichte eines Korpus hat genau ein Ende.</translation>
    </message>
    <message>
        <source>An item needs 2 to %1 endings.</source>
        <translation>Eine Aufgabe braucht 2 bis %1 Enden.</translation>
    </message>
    <message>
        <source>Ending %1 is empty.</source>
        <translation>Ende %1 ist leer.</translation>
    </message>
    <message>
        <source>A story of a corpus has no answer.</source>
        <translation>Eine Geschichte eines Korpus hat keine Lösung.</translation>
    </message>
    <message>
        <source>Its answer is %1, but it has %2 endings.</source>
        <translation>Ihre Lösung ist %1, aber sie hat %2 Enden.</translation>
    </message>
    <message>
        <source>Its plot has more than %L1 sentences.</source>
        <translation>Ihre Handlung hat mehr als %L1 Sätze.</translation>
    </message>
    <message>
        <source>Its mirror needs a plot of its own.</source>
        <translation>Ihr Spiegel braucht eine eigene Handlung.</translation>
    </message>
    <message>
        <source>Its mirror must have the same endings.</source>
        <translation>Ihr Spiegel muss dieselben Enden haben.</translation>
    </message>
    <message>
        <source>Its mirror needs another of the endings as its answer.</source>
        <translation>Ihr Spiegel braucht ein anderes der Enden als Lösung.</translation>
    </message>
    <message>
        <source>The edits drop every item.</source>
        <translation>Die Änderungen entfernen alle Aufgaben.</translation>
    </message>
    <message>
        <source>No item with an answer was rewritten, relabelled or added, so there is nothing to study.</source>
        <translation>Keine Aufgabe mit Lösung wurde umgeschrieben, neu gelöst oder hinzugefügt, also gibt es nichts zu untersuchen.</translation>
    </message>
    <message>
        <source>Changed in %1</source>
        <translation>Geändert in %1</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>gespiegelt</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>behalten</translation>
    </message>
    <message>
        <source>Growing the forest</source>
        <translation>Der Wald wächst</translation>
    </message>
    <message>
        <source>Forest probe</source>
        <translation>Wald-Sonde</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>right</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>Each ending is right once in the pair, so no cue can help.</source>
        <translation>Jedes Ende ist im Paar einmal richtig, also hilft kein Hinweis.</translation>
    </message>
    <message>
        <source>The surest model gives the right ending %1. Chance is %2.</source>
        <translation>Das sicherste Modell gibt dem richtigen Ende %1. Der Zufall liegt bei %2.</translation>
    </message>
    <message>
        <source>The cues point the wrong way.</source>
        <translation>Die Hinweise zeigen in die falsche Richtung.</translation>
    </message>
    <message>
        <source>With the plot, the right ending gets %1.</source>
        <translation>Mit der Handlung bekommt das richtige Ende %1.</translation>
    </message>
    <message>
        <source>With the mirror’s plot, the other gets %1.</source>
        <translation>Mit der Handlung des Spiegels bekommt das andere %1.</translation>
    </message>
    <message>
        <source>“%1” is not a version of another dataset, so there is nothing to compare it with.</source>
        <translation>„%1“ ist keine Version eines anderen Datensatzes, also gibt es nichts zum Vergleichen.</translation>
    </message>
    <message>
        <source>“%1” and “%2” are not two versions of one dataset.</source>
        <translation>„%1“ und „%2“ sind keine zwei Versionen eines Datensatzes.</translation>
    </message>
    <message>
        <source>Scoring with %1</source>
        <translation>Bewerten mit %1</translation>
    </message>
    <message>
        <source>%1 is left out. %2</source>
        <translation>%1 bleibt außen vor. %2</translation>
    </message>
    <message>
        <source>Finding: %1</source>
        <translation>Befund: %1</translation>
    </message>
    <message>
        <source>People, with the plot</source>
        <translation>Menschen, mit Handlung</translation>
    </message>
    <message>
        <source>People, endings only</source>
        <translation>Menschen, nur Enden</translation>
    </message>
    <message>
        <source>“%1” has had a deeper audit than this comparison.</source>
        <translation>„%1“ wurde schon tiefer geprüft als in diesem Vergleich.</translation>
    </message>
    <message>
        <source>Cues in their endings</source>
        <translation>Hinweise in den Enden</translation>
    </message>
    <message>
        <source>As saved, the probe gives the right ending %1.</source>
        <translation>Im gespeicherten Stand gibt die Sonde dem richtigen Ende %1.</translation>
    </message>
    <message>
        <source>As saved, the probe gives the right ending only %1, but the item adds to a word’s cue.</source>
        <translation>Im gespeicherten Stand gibt die Sonde dem richtigen Ende nur %1, doch die Aufgabe trägt zum Hinweis eines Wortes bei.</translation>
    </message>
    <message>
        <source>Suspect answers</source>
        <translation>Verdächtige Lösungen</translation>
    </message>
    <message>
        <source>Compare endings %1 and %2.</source>
        <translation>Vergleichen Sie die Enden %1 und %2.</translation>
    </message>
    <message>
        <source>Compare item: %1</source>
        <translation>Vergleichen Sie die Aufgabe: %1</translation>
    </message>
    <message>
        <source>Flaws and duplicates</source>
        <translation>Mängel und Dubletten</translation>
    </message>
    <message>
        <source>Conflicting answers, equal endings, garbled text and repeated items.</source>
        <translation>Widersprüchliche Lösungen, gleiche Enden, verstümmelter Text und wiederholte Aufgaben.</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2.</translation>
    </message>
    <message>
        <source>Reviewed for an earlier version.</source>
        <translation>Für eine frühere Version durchgesehen.</translation>
    </message>
    <message>
        <source>Changed by this version</source>
        <translation>Von dieser Version geändert</translation>
    </message>
    <message>
        <source>%1 exists and is not an empty folder. Choose a new one.</source>
        <translation>%1 existiert und ist kein leerer Ordner. Wählen Sie einen neuen.</translation>
    </message>
    <message>
        <source>Writing the files</source>
        <translation>Die Dateien werden geschrieben</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln item(s) as “%1”: %2.</source>
        <translation>
            <numerusform>%Ln Aufgabe als „%1“ gespeichert: %2.</numerusform>
            <numerusform>%Ln Aufgaben als „%1“ gespeichert: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Edited in Epilogue</source>
        <translation>In Epilogue bearbeitet</translation>
    </message>
    <message>
        <source>Of %1 and “%2”, only one has endings to choose between, so neither is a version of the other.</source>
        <translation>Von %1 und „%2“ hat nur eines Enden zur Auswahl, also ist keines eine Version des anderen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mirror(s) no longer count as such: the endings differ from the original’s, or the answer does not.</source>
        <translation>
            <numerusform>%Ln Spiegel zählt nicht mehr als solcher: Die Enden weichen vom Original ab, oder die Lösung tut es nicht.</numerusform>
            <numerusform>%Ln Spiegel zählen nicht mehr als solche: Die Enden weichen vom Original ab, oder die Lösung tut es nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file’s ids are not those of “%1”, so %Ln item(s) were paired by their texts.</source>
        <translation>
            <numerusform>Die IDs der Datei sind nicht die von „%1“, daher wurde %Ln Aufgabe über ihren Text zugeordnet.</numerusform>
            <numerusform>Die IDs der Datei sind nicht die von „%1“, daher wurden %Ln Aufgaben über ihre Texte zugeordnet.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no item in common with “%2”, so it is no version of it.</source>
        <translation>%1 hat keine Aufgabe mit „%2“ gemeinsam, ist also keine Version davon.</translation>
    </message>
    <message>
        <source>This run is not shown to use the plot, so that says little.</source>
        <translation>Dieser Lauf nutzt die Handlung nicht nachweislich, das sagt also wenig.</translation>
    </message>
    <message>
        <source>This run does not beat guessing on these items, so that says little.</source>
        <translation>Dieser Lauf ist bei diesen Aufgaben nicht besser als Raten, das sagt also wenig.</translation>
    </message>
    <message>
        <source>This run has not been tested on these items, so that says little.</source>
        <translation>Dieser Lauf wurde an diesen Aufgaben nicht getestet, das sagt also wenig.</translation>
    </message>
    <message>
        <source>It has trained on this item.</source>
        <translation>Er wurde auf dieser Aufgabe trainiert.</translation>
    </message>
    <message>
        <source>The stronger half of the systems leans further from the label than the weaker half.</source>
        <translation>Die stärkere Hälfte der Systeme neigt weiter von der Lösung weg als die schwächere.</translation>
    </message>
    <message>
        <source>Systems: %1 of %2 choose ending %3, and %4 the label.</source>
        <translation>Systeme: %1 von %2 wählen Ende %3, und %4 die Lösung.</translation>
    </message>
    <message>
        <source>People: %1 of %2 choose ending %3, and %4 the label.</source>
        <translation>Menschen: %1 von %2 wählen Ende %3, und %4 die Lösung.</translation>
    </message>
    <message>
        <source>Nothing that reads the plot has beaten chance on these items. Score or import a model, or run a whole-story study.</source>
        <translation>Nichts, was die Handlung liest, hat auf diesen Aufgaben den Zufall übertroffen. Bewerten oder importieren Sie ein Modell, oder führen Sie eine Studie mit ganzer Geschichte durch.</translation>
    </message>
    <message numerus="yes">
        <source>Voting: %n system(s), worth %1 independent ones, and people on %2 items. A hard item looks the same as a wrong label, so read each one.</source>
        <translation>
            <numerusform>Es stimmen ab: %n System, so viel wert wie %1 unabhängige, und Menschen bei %2 Aufgaben. Eine schwere Aufgabe sieht aus wie eine falsche Lösung, lesen Sie also jede.</numerusform>
            <numerusform>Es stimmen ab: %n Systeme, so viel wert wie %1 unabhängige, und Menschen bei %2 Aufgaben. Eine schwere Aufgabe sieht aus wie eine falsche Lösung, lesen Sie also jede.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table is written as CSV, so the name %1 must end in .csv.</source>
        <translation>Die Tabelle wird als CSV geschrieben, daher muss der Name %1 auf .csv enden.</translation>
    </message>
    <message>
        <source>Nobody with a worker’s id has answered, or the ids were erased, so nothing was written.</source>
        <translation>Niemand mit einer Plattform-ID hat geantwortet, oder die IDs wurden gelöscht. Daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>The participant has not consented.</source>
        <translation>Die Person hat nicht eingewilligt.</translation>
    </message>
    <message>
        <source>There is no such trial.</source>
        <translation>Diesen Durchgang gibt es nicht.</translation>
    </message>
    <message>
        <source>The trial has no such ending.</source>
        <translation>Der Durchgang hat kein solches Ende.</translation>
    </message>
    <message>
        <source>That answer can no longer be changed.</source>
        <translation>Diese Antwort lässt sich nicht mehr ändern.</translation>
    </message>
    <message>
        <source>Trial %1 is answered before trial %2.</source>
        <translation>Durchgang %1 wird vor Durchgang %2 beantwortet.</translation>
    </message>
    <message>
        <source>The last question comes after all the trials.</source>
        <translation>Die Abschlussfrage kommt nach allen Durchgängen.</translation>
    </message>
    <message>
        <source>The participant has answered already. To withdraw them, erase them.</source>
        <translation>Die Person hat schon geantwortet. Um sie zurückzuziehen, löschen Sie sie.</translation>
    </message>
    <message>
        <source>The request must be a JSON object with a valid “%1”.</source>
        <translation>Die Anfrage muss ein JSON-Objekt mit gültigem „%1“ sein.</translation>
    </message>
    <message>
        <source>The return address must be a web address that starts with https:// or http://.</source>
        <translation>Die Rückkehradresse muss eine Webadresse sein, die mit https:// oder http:// beginnt.</translation>
    </message>
    <message>
        <source>Participants need at least a minute before their items go back to the pool.</source>
        <translation>Teilnehmende brauchen mindestens eine Minute, bevor ihre Aufgaben wieder frei werden.</translation>
    </message>
    <message>
        <source>%1 needs the columns item, person and choice.</source>
        <translation>%1 braucht die Spalten item, person und choice.</translation>
    </message>
    <message>
        <source>the number is past the last ending, so it counts as a wrong answer that chose none.</source>
        <translation>die Zahl liegt hinter dem letzten Ende und zählt daher als falsche Antwort, die keines wählt.</translation>
    </message>
    <message>
        <source>the time is no number, so the answer was kept without it.</source>
        <translation>die Zeit ist keine Zahl, daher wurde die Antwort ohne sie behalten.</translation>
    </message>
    <message>
        <source>the dataset has no item with the id “%1”.</source>
        <translation>der Datensatz hat keine Aufgabe mit der ID „%1“.</translation>
    </message>
    <message>
        <source>the person is missing.</source>
        <translation>die Person fehlt.</translation>
    </message>
    <message>
        <source>the import shuffled this item’s endings, so give the choice as the ending’s text.</source>
        <translation>der Import hat die Enden dieser Aufgabe gemischt, geben Sie die Wahl also als Text des Endes an.</translation>
    </message>
    <message>
        <source>left out, since it has no choice or its item has no answer.</source>
        <translation>ausgelassen, da die Wahl fehlt oder die Aufgabe keine Lösung hat.</translation>
    </message>
    <message>
        <source>left out, since this person has answered this item before.</source>
        <translation>ausgelassen, da diese Person diese Aufgabe schon beantwortet hat.</translation>
    </message>
    <message>
        <source>%1 holds no answer to an item whose right ending is known.</source>
        <translation>%1 enthält keine Antwort auf eine Aufgabe, deren richtiges Ende bekannt ist.</translation>
    </message>
    <message>
        <source>The study cannot save just now. Try again.</source>
        <translation>Die Studie kann gerade nicht speichern. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The server is busy. Try again.</source>
        <translation>Der Server ist ausgelastet. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>There is no study at this address. Check the link.</source>
        <translation>Unter dieser Adresse gibt es keine Studie. Prüfen Sie den Link.</translation>
    </message>
    <message>
        <source>The request is too large.</source>
        <translation>Die Anfrage ist zu groß.</translation>
    </message>
    <message>
        <source>The request is malformed.</source>
        <translation>Die Anfrage ist fehlerhaft.</translation>
    </message>
    <message>
        <source>“%1” is not an address to listen on, such as 127.0.0.1.</source>
        <translation>„%1“ ist keine Adresse, auf der sich lauschen lässt, wie etwa 127.0.0.1.</translation>
    </message>
    <message>
        <source>Cannot listen on port %1 of %2: %3.</source>
        <translation>Auf Port %1 von %2 lässt sich nicht lauschen: %3.</translation>
    </message>
    <message>
        <source>The study “%1” was deleted or designed anew, so it is no longer served.</source>
        <translation>Die Studie „%1“ wurde gelöscht oder neu entworfen und wird daher nicht mehr angeboten.</translation>
    </message>
    <message>
        <source>Save as a Slice</source>
        <translation>Als Ausschnitt speichern</translation>
    </message>
    <message>
        <source>The slice “%1” is on the Stories page.</source>
        <translation>Der Ausschnitt „%1“ ist auf der Seite Geschichten.</translation>
    </message>
    <message>
        <source>The draft is not part of it.</source>
        <translation>Der Entwurf gehört nicht dazu.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n worker(s) to %1.</source>
        <translation>
            <numerusform>%n Person in %1 geschrieben.</numerusform>
            <numerusform>%n Personen in %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erased %n id(s).</source>
        <translation>
            <numerusform>%n ID gelöscht.</numerusform>
            <numerusform>%n IDs gelöscht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Answer on This Computer</source>
        <translation>An diesem Computer antworten</translation>
    </message>
    <message>
        <source>The rest of the program shows the right answers.
Choose a &amp;word that leads back to it, and keep it to yourself:</source>
        <translation>Der Rest des Programms zeigt die richtigen Lösungen.
Wählen Sie ein &amp;Wort, das dorthin zurückführt, und behalten Sie es für sich:</translation>
    </message>
    <message>
        <source>Without a word, the participant could leave the study and see the answers.</source>
        <translation>Ohne ein Wort könnte die Person die Studie verlassen und die Lösungen sehen.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln answer(s) as “%1”.</source>
        <translation>
            <numerusform>%Ln Antwort als „%1“ importiert.</numerusform>
            <numerusform>%Ln Antworten als „%1“ importiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Workers who are midway (%1) could then neither resume nor be paid. Wait until they finish, or are silent for %n minute(s).</source>
        <translation>
            <numerusform>Wer noch mittendrin ist (%1), könnte dann weder fortfahren noch bezahlt werden. Warten Sie, bis sie fertig sind oder %n Minute lang schweigen.</numerusform>
            <numerusform>Wer noch mittendrin ist (%1), könnte dann weder fortfahren noch bezahlt werden. Warten Sie, bis sie fertig sind oder %n Minuten lang schweigen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The project has no sweep %1.</source>
        <translation>Das Projekt hat keine Suche %1.</translation>
    </message>
    <message>
        <source>A dataset lacks some of its items, so the project is damaged.</source>
        <translation>Einem Datensatz fehlen Aufgaben, das Projekt ist also beschädigt.</translation>
    </message>
    <message>
        <source>The seed is no option. Give the number of seeds instead.</source>
        <translation>Der Seed ist keine Option. Geben Sie stattdessen die Zahl der Seeds an.</translation>
    </message>
    <message>
        <source>The sweep has no values for %1.</source>
        <translation>Die Suche hat keine Werte für %1.</translation>
    </message>
    <message>
        <source>The sweep has the value %1 twice for %2.</source>
        <translation>Die Suche hat den Wert %1 für %2 zweimal.</translation>
    </message>
    <message>
        <source>A sweep can have at most %L1 runs.</source>
        <translation>Eine Suche kann höchstens %L1 Läufe haben.</translation>
    </message>
    <message>
        <source>%1 has no held-out accuracy to choose a setting by, so it cannot be swept.</source>
        <translation>%1 hat keine zurückgehaltene Genauigkeit, nach der sich eine Einstellung wählen ließe, und erlaubt daher keine Suche.</translation>
    </message>
    <message>
        <source>The sweep has the option %1 twice. Give all its values together.</source>
        <translation>Die Suche hat die Option %1 zweimal. Geben Sie alle ihre Werte zusammen an.</translation>
    </message>
    <message>
        <source>A sweep needs at least one seed.</source>
        <translation>Eine Suche braucht mindestens einen Seed.</translation>
    </message>
    <message>
        <source>The project’s record of a Slurm job is damaged.</source>
        <translation>Der Eintrag des Projekts zu einem Slurm-Job ist beschädigt.</translation>
    </message>
    <message>
        <source>The queue of %1 could not be read.</source>
        <translation>Die Warteschlange von %1 ließ sich nicht lesen.</translation>
    </message>
    <message>
        <source>Slurm did not cancel the job.</source>
        <translation>Slurm hat den Job nicht abgebrochen.</translation>
    </message>
    <message>
        <source>Its job ran out of time before it had saved anything new. Resume it with a longer --time, which must outlast an epoch and save_seconds.</source>
        <translation>Die Zeit seines Jobs lief ab, bevor er etwas Neues gespeichert hatte. Setzen Sie ihn mit längerem --time fort, das eine Epoche und save_seconds überdauern muss.</translation>
    </message>
    <message>
        <source>Its job ran out of time, and Slurm did not queue it again. Resume it to go on.</source>
        <translation>Die Zeit seines Jobs lief ab, und Slurm hat ihn nicht wieder eingereiht. Setzen Sie ihn fort.</translation>
    </message>
    <message>
        <source>Its job ran out of memory. Resume it with a larger --mem.</source>
        <translation>Seinem Job ging der Speicher aus. Setzen Sie ihn mit größerem --mem fort.</translation>
    </message>
    <message>
        <source>Its job was cancelled on the cluster.</source>
        <translation>Sein Job wurde auf dem Cluster abgebrochen.</translation>
    </message>
    <message>
        <source>Slurm no longer has its job, which left nothing in %1. The compute nodes must see that folder.</source>
        <translation>Slurm kennt seinen Job nicht mehr, und in %1 liegt nichts von ihm. Die Rechenknoten müssen diesen Ordner sehen.</translation>
    </message>
    <message>
        <source>Its job ended early. Its last output was: %1</source>
        <translation>Sein Job endete vorzeitig. Die letzte Ausgabe war: %1</translation>
    </message>
    <message>
        <source>A job’s project could not be fetched.</source>
        <translation>Das Projekt eines Jobs ließ sich nicht holen.</translation>
    </message>
    <message>
        <source>Its job’s project could not be merged, and is left in %1. %2</source>
        <translation>Das Projekt seines Jobs ließ sich nicht übernehmen und bleibt in %1. %2</translation>
    </message>
    <message>
        <source>Run %1 is not at Slurm.</source>
        <translation>Lauf %1 ist nicht bei Slurm.</translation>
    </message>
    <message>
        <source>ssh cannot log in to %1 without asking: %2 Epilogue never asks for a password. Log in once in a terminal, and use a key or a shared connection (ControlMaster).</source>
        <translation>ssh kann sich bei %1 nicht ohne Rückfrage anmelden: %2 Epilogue fragt nie nach einem Passwort. Melden Sie sich einmal im Terminal an, und nutzen Sie einen Schlüssel oder eine geteilte Verbindung (ControlMaster).</translation>
    </message>
    <message>
        <source>The connection to %1 failed. %2</source>
        <translation>Die Verbindung zu %1 ist fehlgeschlagen. %2</translation>
    </message>
    <message>
        <source>“%1” is no host. Give it as ssh takes it: NAME or USER@NAME.</source>
        <translation>„%1“ ist kein Host. Geben Sie ihn an wie für ssh: NAME oder BENUTZER@NAME.</translation>
    </message>
    <message>
        <source>A path or an option for Slurm cannot hold a line break.</source>
        <translation>Ein Pfad oder eine Option für Slurm darf keinen Zeilenumbruch enthalten.</translation>
    </message>
    <message>
        <source>%1 could not be started: %2.</source>
        <translation>%1 ließ sich nicht starten: %2.</translation>
    </message>
    <message>
        <source>Give sbatch’s options in their long form, such as --time=2:00:00, and not as “%1”.</source>
        <translation>Geben Sie Optionen für sbatch in der Langform an, etwa --time=2:00:00, und nicht als „%1“.</translation>
    </message>
    <message>
        <source>Epilogue sets or needs sbatch’s --%1 itself, so leave it out.</source>
        <translation>Die Option --%1 von sbatch setzt oder braucht Epilogue selbst, lassen Sie sie also weg.</translation>
    </message>
    <message>
        <source>Slurm’s sbatch, squeue and scancel were not found on %1.</source>
        <translation>sbatch, squeue und scancel von Slurm wurden auf %1 nicht gefunden.</translation>
    </message>
    <message>
        <source>Epilogue was not found on %1 as “%2”. Install it there with `./run install`, or give its path.</source>
        <translation>Epilogue wurde auf %1 nicht als „%2“ gefunden. Installieren Sie es dort mit `./run install`, oder geben Sie seinen Pfad an.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be used on %2. %3</source>
        <translation>Der Ordner %1 lässt sich auf %2 nicht nutzen. %3</translation>
    </message>
    <message>
        <source>%1 does not exist on %2. Files that options name are not sent, so copy it to the same path there, or use a Hub name.</source>
        <translation>%1 gibt es auf %2 nicht. Dateien, die Optionen nennen, werden nicht mitgeschickt. Kopieren Sie sie dort an denselben Pfad, oder nutzen Sie einen Hub-Namen.</translation>
    </message>
    <message>
        <source>Slurm on %1 would not take the job. %2</source>
        <translation>Slurm auf %1 würde den Job nicht annehmen. %2</translation>
    </message>
    <message>
        <source>“%1” on %2 is too old to take jobs, or does not start. Install this version of Epilogue there. It said: %3</source>
        <translation>„%1“ auf %2 ist zu alt für Jobs oder startet nicht. Installieren Sie dort diese Version von Epilogue. Es meldete: %3</translation>
    </message>
    <message>
        <source>this machine</source>
        <translation>diesem Rechner</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>Prüfung auf %1</translation>
    </message>
    <message>
        <source>“%1” on %2 is another Epilogue: its project format, models or options differ (%3 there, %4 here). Install the same version on both.</source>
        <translation>„%1“ auf %2 ist ein anderes Epilogue: Projektformat, Modelle oder Optionen weichen ab (dort %3, hier %4). Installieren Sie auf beiden dieselbe Version.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Sending the datasets</source>
        <translation>Datensätze werden gesendet</translation>
    </message>
    <message>
        <source>The runs could not be written to %1.</source>
        <translation>Die Läufe ließen sich nicht nach %1 schreiben.</translation>
    </message>
    <message>
        <source>Preparing the job there</source>
        <translation>Der Job wird dort vorbereitet</translation>
    </message>
    <message>
        <source>Epilogue could not prepare the job there.</source>
        <translation>Epilogue konnte den Job dort nicht vorbereiten.</translation>
    </message>
    <message>
        <source>Slurm refused the job. %1</source>
        <translation>Slurm hat den Job abgelehnt. %1</translation>
    </message>
    <message>
        <source>The next look at the queue will show whether the job arrived.</source>
        <translation>Der nächste Blick in die Warteschlange zeigt, ob der Job angekommen ist.</translation>
    </message>
    <message>
        <source>It was not handed to Slurm. Resume it to try again.</source>
        <translation>Er wurde Slurm nicht übergeben. Setzen Sie ihn fort, um es erneut zu versuchen.</translation>
    </message>
    <message>
        <source>Send to Slurm</source>
        <translation>An Slurm senden</translation>
    </message>
    <message>
        <source>&amp;Host</source>
        <translation>&amp;Host</translation>
    </message>
    <message>
        <source>USER@NAME for ssh; empty for this machine</source>
        <translation>BENUTZER@NAME für ssh; leer für diesen Rechner</translation>
    </message>
    <message>
        <source>&amp;Options for sbatch</source>
        <translation>&amp;Optionen für sbatch</translation>
    </message>
    <message>
        <source>&amp;Epilogue there</source>
        <translation>&amp;Epilogue dort</translation>
    </message>
    <message>
        <source>Its path, unless it is on the PATH</source>
        <translation>Sein Pfad, falls es nicht im PATH liegt</translation>
    </message>
    <message>
        <source>Job &amp;folder</source>
        <translation>&amp;Job-Ordner</translation>
    </message>
    <message>
        <source>Resume on This Computer</source>
        <translation>Auf diesem Rechner fortsetzen</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) and their datasets go to the cluster as one job array. Curves appear here while they run, and you may close Epilogue meanwhile. Your own ssh makes the connection, and must get in without a password.</source>
        <translation>
            <numerusform>%n Lauf geht mit seinen Datensätzen als Job-Array an den Cluster. Die Kurven erscheinen hier, und Sie dürfen Epilogue derweil schließen. Ihr eigenes ssh baut die Verbindung auf und muss ohne Passwort hineinkommen.</numerusform>
            <numerusform>%n Läufe gehen mit ihren Datensätzen als ein Job-Array an den Cluster. Die Kurven erscheinen hier, und Sie dürfen Epilogue derweil schließen. Ihr eigenes ssh baut die Verbindung auf und muss ohne Passwort hineinkommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tabelle %1</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>Abbildung %1</translation>
    </message>
    <message>
        <source>Accuracy (%) with its 95% interval; the dashed line is chance.</source>
        <translation>Genauigkeit (%) mit ihrem 95-%-Intervall; die gestrichelte Linie ist der Zufall.</translation>
    </message>
    <message>
        <source>Circles were given the story.</source>
        <translation>Kreise bekamen die Geschichte.</translation>
    </message>
    <message>
        <source>Squares saw only the endings.</source>
        <translation>Quadrate sahen nur die Enden.</translation>
    </message>
    <message>
        <source>Diamonds are people.</source>
        <translation>Rauten sind Menschen.</translation>
    </message>
    <message>
        <source>Items whose plot is in another dataset too: %1.</source>
        <translation>Aufgaben, deren Handlung auch in einem anderen Datensatz steht: %1.</translation>
    </message>
    <message>
        <source>Items that occur with two different answers: %1.</source>
        <translation>Aufgaben, die mit zwei verschiedenen Lösungen vorkommen: %1.</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Endings alone give</source>
        <translation>Enden allein ergeben</translation>
    </message>
    <message>
        <source>Further datasets.</source>
        <translation>Weitere Datensätze.</translation>
    </message>
    <message>
        <source>Datasets that do not fit on this page: %1.</source>
        <translation>Datensätze, die nicht auf diese Seite passen: %1.</translation>
    </message>
    <message>
        <source>%1 (%2 items)</source>
        <translation>%1 (%2 Aufgaben)</translation>
    </message>
    <message>
        <source>This is a version of “%1”. %2</source>
        <translation>Dies ist eine Version von „%1“. %2</translation>
    </message>
    <message>
        <source>What the endings alone give, beside the best run with the story and people, where the project has them.</source>
        <translation>Was die Enden allein ergeben, neben dem besten Lauf mit Geschichte und Menschen, soweit das Projekt sie hat.</translation>
    </message>
    <message>
        <source>An item is a plot or a question with several endings, of which one is right. If a system that never sees the plot beats guessing, the endings give the answer away, and a high score need not show understanding (Cai, Tu and Gimpel 2017).</source>
        <translation>Eine Aufgabe ist eine Handlung oder Frage mit mehreren Enden, von denen eines richtig ist. Schlägt ein System, das nie die Handlung sieht, das Raten, so verraten die Enden die Antwort, und ein hoher Wert muss kein Verständnis zeigen (Cai, Tu und Gimpel 2017).</translation>
    </message>
    <message>
        <source>The audit tries three kinds of ending-only system. A rule prefers an ending for one property, such as its length. The word scan tests each word and bigram that tells the endings of at least %1 items apart. A probe is a model of the endings, cross-validated on the audited items, with all items of one story in the same fold.</source>
        <translation>Die Prüfung probiert drei Arten von Systemen, die nur die Enden sehen. Eine Regel bevorzugt ein Ende wegen einer Eigenschaft, etwa seiner Länge. Die Wortsuche testet jedes Wort und Bigramm, das die Enden von mindestens %1 Aufgaben unterscheidet. Eine Sonde ist ein Modell der Enden, kreuzvalidiert auf den geprüften Aufgaben, wobei alle Aufgaben einer Geschichte im selben Fold liegen.</translation>
    </message>
    <message>
        <source>A dataset is called biased if one of them beats guessing in a one-sided test. The 5% risk of a false alarm is shared among the rules (%1), the words (%2) and the models (%3), and corrected for the number tried. The figure for “endings alone” is that of the significant system whose interval begins highest or, if there is none, of the deepest probe. Finding no bias does not prove that there is none.</source>
        <translation>Ein Datensatz heißt verzerrt, wenn eines davon das Raten in einem einseitigen Test schlägt. Das Risiko eines Fehlalarms von 5 % verteilt sich auf die Regeln (%1), die Wörter (%2) und die Modelle (%3) und wird für die Zahl der Versuche korrigiert. Der Wert für „Enden allein“ ist der des signifikanten Systems, dessen Intervall am höchsten beginnt, oder sonst der tiefsten Sonde. Keine Verzerrung zu finden beweist nicht, dass es keine gibt.</translation>
    </message>
    <message>
        <source>Intervals are Wilson’s, at 95%, and are widened where items share a story. A tie among k endings that include the right one earns 1/k. Systems are compared with the best ending-only system on the same items, by McNemar’s test with Holm’s correction.</source>
        <translation>Die Intervalle sind Wilson-Intervalle zu 95 % und werden verbreitert, wo Aufgaben eine Geschichte teilen. Ein Gleichstand unter k Enden, zu denen das richtige gehört, zählt 1/k. Systeme werden auf denselben Aufgaben mit dem besten System verglichen, das nur die Enden sieht, per McNemar-Test mit Holm-Korrektur.</translation>
    </message>
    <message>
        <source>With an answer</source>
        <translation>Mit Antwort</translation>
    </message>
    <message>
        <source>The audit tried</source>
        <translation>Die Prüfung probierte</translation>
    </message>
    <message>
        <source>The audited datasets.</source>
        <translation>Die geprüften Datensätze.</translation>
    </message>
    <message>
        <source>%1 gets %2 on %3, which cannot be told from chance.</source>
        <translation>%1 erreicht %2 auf %3, was sich nicht vom Zufall unterscheiden lässt.</translation>
    </message>
    <message>
        <source>%1 gets %2 on %3.</source>
        <translation>%1 erreicht %2 auf %3.</translation>
    </message>
    <message>
        <source>%1 is waiting to start.</source>
        <translation>%1 wartet auf den Start.</translation>
    </message>
    <message>
        <source>%1 is under way.</source>
        <translation>%1 läuft.</translation>
    </message>
    <message>
        <source>Status: %1.</source>
        <translation>Status: %1.</translation>
    </message>
    <message>
        <source>%1 has no accuracy.</source>
        <translation>%1 hat keine Genauigkeit.</translation>
    </message>
    <message>
        <source>held-out items of “%1”</source>
        <translation>zurückgehaltenen Aufgaben aus „%1“</translation>
    </message>
    <message>
        <source>That is %1.</source>
        <translation>Das sind %1.</translation>
    </message>
    <message>
        <source>The figure is optimistic, since the same items chose the epoch.</source>
        <translation>Der Wert ist optimistisch, da dieselben Aufgaben die Epoche gewählt haben.</translation>
    </message>
    <message>
        <source>This run is the best system on the endings alone.</source>
        <translation>Dieser Lauf ist das beste System auf den Enden allein.</translation>
    </message>
    <message>
        <source>The best system on the endings alone, %1, gets %2.</source>
        <translation>Das beste System auf den Enden allein, %1, erreicht %2.</translation>
    </message>
    <message>
        <source>The items are too few for a program to learn from.</source>
        <translation>Die Aufgaben sind zu wenige, als dass ein Programm daraus lernen könnte.</translation>
    </message>
    <message>
        <source>%1, optimistic</source>
        <translation>%1, optimistisch</translation>
    </message>
    <message>
        <source>The audit has no verdict on these items. The Bias page says why.</source>
        <translation>Die Prüfung hat zu diesen Aufgaben kein Urteil. Die Seite Verzerrung nennt den Grund.</translation>
    </message>
    <message>
        <source>The quick audit found no bias. A deeper one may find subtler cues.</source>
        <translation>Die schnelle Prüfung fand keine Verzerrung. Eine tiefere findet vielleicht feinere Hinweise.</translation>
    </message>
    <message>
        <source>The audit found no bias.</source>
        <translation>Die Prüfung fand keine Verzerrung.</translation>
    </message>
    <message>
        <source>The endings give answers away, but no single rule or word stands out.</source>
        <translation>Die Enden verraten Antworten, aber keine einzelne Regel und kein Wort sticht hervor.</translation>
    </message>
    <message>
        <source>Top cues: %1.</source>
        <translation>Stärkste Hinweise: %1.</translation>
    </message>
    <message>
        <source>No flaws were found within it.</source>
        <translation>Darin wurden keine Mängel gefunden.</translation>
    </message>
    <message>
        <source>Flaws: %1.</source>
        <translation>Mängel: %1.</translation>
    </message>
    <message>
        <source>Best on the endings alone: %1.</source>
        <translation>Am besten auf den Enden allein: %1.</translation>
    </message>
    <message>
        <source>Best model: %1.</source>
        <translation>Bestes Modell: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln item(s))</source>
        <translation>
            <numerusform>%1 (%Ln Aufgabe)</numerusform>
            <numerusform>%1 (%Ln Aufgaben)</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Click a number to list the items.</source>
        <translation>Ein Klick auf eine Zahl listet die Aufgaben.</translation>
    </message>
    <message>
        <source>With answers</source>
        <translation>Mit Antworten</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Enden</translation>
    </message>
    <message>
        <source>The best rule, probe or run that never reads the plot, with its 95% interval. A large dataset has it once the Bias page has audited it.</source>
        <translation>Die beste Regel, Sonde oder der beste Lauf ohne Handlung, mit 95-%-Intervall. Ein großer Datensatz hat den Wert, sobald die Seite Verzerrung ihn geprüft hat.</translation>
    </message>
    <message>
        <source>Times tested on</source>
        <translation>Wie oft getestet</translation>
    </message>
    <message>
        <source>Counts deleted runs too. The more often a test set is looked at, the less its best figure means.</source>
        <translation>Zählt auch gelöschte Läufe. Je öfter eine Testmenge angesehen wird, desto weniger besagt ihr bester Wert.</translation>
    </message>
    <message>
        <source>Best model</source>
        <translation>Bestes Modell</translation>
    </message>
    <message>
        <source>The most accurate run that reads the story and has no warning. A figure is optimistic if the same items chose the run’s epochs.</source>
        <translation>Der genaueste Lauf, der die Geschichte liest und keine Warnung hat. Ein Wert ist optimistisch, wenn dieselben Aufgaben die Epochen des Laufs gewählt haben.</translation>
    </message>
    <message>
        <source>The majority vote in the study with the most items.</source>
        <translation>Das Mehrheitsvotum in der Studie mit den meisten Aufgaben.</translation>
    </message>
    <message>
        <source>Version of %1 · %2</source>
        <translation>Version von %1 · %2</translation>
    </message>
    <message>
        <source>1 (corpus)</source>
        <translation>1 (Korpus)</translation>
    </message>
    <message>
        <source>A corpus of whole stories</source>
        <translation>Ein Korpus ganzer Geschichten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln with answers</source>
        <translation>
            <numerusform>%Ln mit Antwort</numerusform>
            <numerusform>%Ln mit Antworten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln ending(s)</source>
        <translation>
            <numerusform>%Ln Ende</numerusform>
            <numerusform>%Ln Enden</numerusform>
        </translation>
    </message>
    <message>
        <source>No audit yet. Up to 12,000 items usually get one in the background, and the Bias page starts one at once.</source>
        <translation>Noch keine Prüfung. Bis zu 12.000 Aufgaben erhalten meist eine im Hintergrund, und die Seite Verzerrung startet sofort eine.</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>The report’s pages</source>
        <translation>Die Seiten des Berichts</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern …</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>PDF (*.pdf);;HTML (*.html);;Tables and figures for LaTeX (*.zip)</source>
        <translation>PDF (*.pdf);;HTML (*.html);;Tabellen und Abbildungen für LaTeX (*.zip)</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Der Bericht wird geschrieben</translation>
    </message>
    <message>
        <source>Tick at least one dataset and one section.</source>
        <translation>Wählen Sie mindestens einen Datensatz und einen Abschnitt.</translation>
    </message>
    <message>
        <source>Laying out the report…</source>
        <translation>Der Bericht wird gesetzt …</translation>
    </message>
    <message>
        <source>Laying out the report</source>
        <translation>Der Bericht wird gesetzt</translation>
    </message>
    <message>
        <source>The report was not finished. Change a tick to try again.</source>
        <translation>Der Bericht wurde nicht fertig. Ändern Sie ein Häkchen für einen neuen Versuch.</translation>
    </message>
    <message>
        <source>The preview shows the first %1 of %2 pages.</source>
        <translation>Die Vorschau zeigt die ersten %1 von %2 Seiten.</translation>
    </message>
    <message>
        <source>Pages: %1.</source>
        <translation>Seiten: %1.</translation>
    </message>
    <message>
        <source>A section with nothing to show is left out.</source>
        <translation>Ein Abschnitt ohne Inhalt entfällt.</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Seite %1</translation>
    </message>
    <message>
        <source>Small transformer</source>
        <translation>Kleiner Transformer</translation>
    </message>
    <message>
        <source>LSTM with attention</source>
        <translation>LSTM mit Attention</translation>
    </message>
    <message>
        <source>LSTM on the endings</source>
        <translation>LSTM auf den Enden</translation>
    </message>
    <message>
        <source>Writing style</source>
        <translation>Schreibstil</translation>
    </message>
    <message>
        <source>Large transformer</source>
        <translation>Großer Transformer</translation>
    </message>
    <message>
        <source>GPT-2, untuned</source>
        <translation>GPT-2, unverändert</translation>
    </message>
    <message>
        <source>Any language model</source>
        <translation>Beliebiges Sprachmodell</translation>
    </message>
    <message>
        <source>Closest mood</source>
        <translation>Nächste Stimmung</translation>
    </message>
    <message>
        <source>Shared phrases</source>
        <translation>Gemeinsame Wendungen</translation>
    </message>
    <message>
        <source>Similar words</source>
        <translation>Ähnliche Wörter</translation>
    </message>
    <message>
        <source>Similar meaning</source>
        <translation>Ähnliche Bedeutung</translation>
    </message>
    <message>
        <source>Chains of events</source>
        <translation>Ereignisketten</translation>
    </message>
    <message>
        <source>Two-tower similarity</source>
        <translation>Zwei-Turm-Ähnlichkeit</translation>
    </message>
    <message>
        <source>Taught by a corpus</source>
        <translation>Von einem Korpus gelernt</translation>
    </message>
    <message>
        <source>Map of themes</source>
        <translation>Themenkarte</translation>
    </message>
    <message>
        <source>Predictions from a file</source>
        <translation>Vorhersagen aus einer Datei</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>dashed: chance</source>
        <translation>gestrichelt: Zufall</translation>
    </message>
    <message>
        <source>In the import dialog, %1 is under “Columns…”.</source>
        <translation>Im Importdialog steht %1 unter „Spalten …“.</translation>
    </message>
    <message>
        <source>In the import dialog, %1 is the list about how the answers count.</source>
        <translation>Im Importdialog ist %1 die Liste zur Zählung der Lösungen.</translation>
    </message>
    <message>
        <source>In the import dialog, %1 is in the list about shuffling.</source>
        <translation>Im Importdialog steht %1 in der Liste zum Mischen.</translation>
    </message>
    <message>
        <source>In the import dialog, %1 is “Use row numbers as ids”.</source>
        <translation>Im Importdialog ist %1 „Zeilennummern als IDs nehmen“.</translation>
    </message>
    <message>
        <source>In the import dialog, %1 is “Take their texts from the plot”.</source>
        <translation>Im Importdialog ist %1 „Texte aus der Handlung nehmen“.</translation>
    </message>
</context>
<context>
    <name>epilogue::AccuracyTab</name>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Accuracy (%), with its 95% interval</source>
        <translation>Genauigkeit (%) mit 95-%-Intervall</translation>
    </message>
    <message>
        <source>Accuracy by cluster</source>
        <translation>Genauigkeit nach Cluster</translation>
    </message>
    <message>
        <source>An item is in the cluster where its right ending puts it, so a system that uses the same vectors is not independent of this split.</source>
        <translation>Eine Aufgabe liegt in dem Cluster, in das ihr richtiges Ende sie bringt; ein System mit denselben Vektoren ist also nicht unabhängig von dieser Einteilung.</translation>
    </message>
    <message>
        <source>The systems are not scored yet</source>
        <translation>Die Systeme sind noch nicht bewertet</translation>
    </message>
    <message>
        <source>That takes a moment, unless it was stopped.</source>
        <translation>Das dauert einen Moment, falls es nicht angehalten wurde.</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Erneut starten</translation>
    </message>
    <message>
        <source>No accuracies to show</source>
        <translation>Keine Genauigkeiten vorhanden</translation>
    </message>
    <message>
        <source>Choose a dataset with answers above to see how each run and rule does in each cluster.</source>
        <translation>Wählen Sie oben einen Datensatz mit Lösungen, um jeden Lauf und jede Regel in jedem Cluster zu sehen.</translation>
    </message>
    <message>
        <source>%1 of %L2</source>
        <translation>%1 von %L2</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Clusters that differ reliably from the overall %1: %L2 of %L3. Their intervals are corrected for their number.</source>
        <translation>Cluster, die verlässlich vom Gesamtwert %1 abweichen: %L2 von %L3. Ihre Intervalle sind für ihre Zahl korrigiert.</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>Zufall</translation>
    </message>
</context>
<context>
    <name>epilogue::AimPanel</name>
    <message>
        <source>The run that reads the story</source>
        <translation>Der Lauf, der die Geschichte liest</translation>
    </message>
    <message>
        <source>Train a Reader</source>
        <translation>Leser trainieren</translation>
    </message>
    <message>
        <source>What each system makes of the endings</source>
        <translation>Wie jedes System die Enden einschätzt</translation>
    </message>
    <message>
        <source>No run that reads the plot can score new text, so only you can tell.</source>
        <translation>Kein Lauf, der die Handlung liest, kann neuen Text bewerten. Nur Sie können es beurteilen.</translation>
    </message>
    <message>
        <source>Aim: endings alone cannot tell</source>
        <translation>Ziel: Die Enden allein verraten nichts</translation>
    </message>
    <message>
        <source>The item has no answer.</source>
        <translation>Die Aufgabe hat keine Lösung.</translation>
    </message>
    <message>
        <source>Aim: the story can</source>
        <translation>Ziel: Die Geschichte entscheidet</translation>
    </message>
</context>
<context>
    <name>epilogue::AnnotationScreen</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Leave…</source>
        <translation>Verlassen …</translation>
    </message>
    <message>
        <source>That was not saved, so please try again or call the researcher. %1</source>
        <translation>Das wurde nicht gespeichert. Bitte versuchen Sie es erneut, oder rufen Sie die Studienleitung. %1</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Speichern …</translation>
    </message>
    <message>
        <source>Every answer so far is saved.
Researcher, type the word that you chose:</source>
        <translation>Alle bisherigen Antworten sind gespeichert.
Studienleitung: Geben Sie Ihr gewähltes Wort ein:</translation>
    </message>
    <message>
        <source>That is not the word.</source>
        <translation>Das ist nicht das Wort.</translation>
    </message>
    <message>
        <source>Leave the Study</source>
        <translation>Studie verlassen</translation>
    </message>
</context>
<context>
    <name>epilogue::ApproachChoices</name>
    <message>
        <source>Endings only</source>
        <translation>Nur Enden</translation>
    </message>
    <message>
        <source>How far does a model get without the story?</source>
        <translation>Wie weit kommt ein Modell ohne die Geschichte?</translation>
    </message>
    <message>
        <source>Whole story</source>
        <translation>Ganze Geschichte</translation>
    </message>
    <message>
        <source>How much does reading the story add?</source>
        <translation>Wie viel bringt es, die Geschichte zu lesen?</translation>
    </message>
    <message>
        <source>Language model</source>
        <translation>Sprachmodell</translation>
    </message>
    <message>
        <source>What does one choose, with no training here?</source>
        <translation>Was wählt eines, ohne hier zu trainieren?</translation>
    </message>
</context>
<context>
    <name>epilogue::ArcsTab</name>
    <message>
        <source>Arcs</source>
        <translation>Bögen</translation>
    </message>
    <message>
        <source>Arc: %1</source>
        <translation>Bogen: %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1
shuffled %2</source>
        <translation>%1
gemischt %2</translation>
    </message>
    <message>
        <source>Sentiment by %1, from -1 to 1. A move counts from 0.3 and half of the story’s range. The curve is the mean, or for zigzags an example, and up to %2 stories lie behind it. ▲ and ▼ mark a reliable difference from shuffled stories. Click an arc to list its stories.</source>
        <translation>Stimmung nach %1, von -1 bis 1. Eine Bewegung zählt ab 0,3 und der halben Spanne der Geschichte. Die Kurve ist das Mittel, beim Zickzack ein Beispiel, vor bis zu %2 Geschichten. ▲ und ▼ markieren einen verlässlichen Unterschied zu gemischten Geschichten. Ein Klick listet die Geschichten.</translation>
    </message>
    <message>
        <source>the lexicon</source>
        <translation>dem Lexikon</translation>
    </message>
</context>
<context>
    <name>epilogue::AtlasMapTab</name>
    <message>
        <source>Map of the stories</source>
        <translation>Karte der Geschichten</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Within the lasso</source>
        <translation>Im Lasso</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Firmness</source>
        <translation>Festigkeit</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Right by %1</source>
        <translation>Richtig nach %1</translation>
    </message>
    <message>
        <source>UMAP: near means alike, but far means little. Lines join places of equal density. Zoom in for finer themes, and drag with Shift for a lasso.</source>
        <translation>UMAP: Nah heißt ähnlich, fern sagt wenig. Linien verbinden Orte gleicher Dichte. Zoomen zeigt feinere Themen, Ziehen mit Umschalt ein Lasso.</translation>
    </message>
    <message>
        <source>PCA, until UMAP is ready.</source>
        <translation>PCA, bis UMAP fertig ist.</translation>
    </message>
    <message>
        <source>Dots are right and crosses wrong. Ties are faint.</source>
        <translation>Punkte sind richtig, Kreuze falsch. Gleichstände sind blass.</translation>
    </message>
    <message>
        <source>always in its theme</source>
        <translation>immer in ihrem Thema</translation>
    </message>
    <message>
        <source>half of the time, or less</source>
        <translation>höchstens in der Hälfte der Fälle</translation>
    </message>
    <message>
        <source>Colouring the map</source>
        <translation>Karte wird gefärbt</translation>
    </message>
</context>
<context>
    <name>epilogue::AtlasSearch</name>
    <message>
        <source>Search the map</source>
        <translation>Karte durchsuchen</translation>
    </message>
    <message>
        <source>Search by</source>
        <translation>Suchen nach</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>someone overcomes a fear</source>
        <translation>someone overcomes a fear</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <source>With “%1”</source>
        <translation>Mit „%1“</translation>
    </message>
    <message>
        <source>, cosine %L1 to %L2</source>
        <translation>, Kosinus %L1 bis %L2</translation>
    </message>
    <message>
        <source>Closest to “%1”</source>
        <translation>Am nächsten an „%1“</translation>
    </message>
    <message>
        <source>Searching by meaning</source>
        <translation>Suche nach Bedeutung läuft</translation>
    </message>
</context>
<context>
    <name>epilogue::AtlasSession</name>
    <message>
        <source>All stories</source>
        <translation>Alle Geschichten</translation>
    </message>
    <message>
        <source>Scoring systems by theme</source>
        <translation>Systeme werden nach Thema bewertet</translation>
    </message>
    <message>
        <source>The most typical first</source>
        <translation>Die typischsten zuerst</translation>
    </message>
</context>
<context>
    <name>epilogue::AtlasView</name>
    <message>
        <source>Views of the atlas</source>
        <translation>Ansichten des Atlas</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Arcs</source>
        <translation>Bögen</translation>
    </message>
    <message>
        <source>Arcs by theme</source>
        <translation>Bögen je Thema</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
</context>
<context>
    <name>epilogue::AttentionPage</name>
    <message>
        <source>Views of attention</source>
        <translation>Ansichten der Attention</translation>
    </message>
    <message>
        <source>One &amp;Story</source>
        <translation>Eine &amp;Geschichte</translation>
    </message>
    <message>
        <source>&amp;Many Stories</source>
        <translation>&amp;Viele Geschichten</translation>
    </message>
    <message>
        <source>By &amp;Position</source>
        <translation>Nach &amp;Position</translation>
    </message>
    <message>
        <source>This run’s weights were dropped</source>
        <translation>Die Gewichte dieses Laufs wurden verworfen</translation>
    </message>
    <message>
        <source>Its predictions are still on the Stories page. To read stories with it, train it again.</source>
        <translation>Seine Vorhersagen stehen noch auf der Seite Geschichten. Um damit Geschichten zu lesen, trainieren Sie ihn erneut.</translation>
    </message>
    <message>
        <source>No trained run yet</source>
        <translation>Noch kein trainierter Lauf</translation>
    </message>
    <message>
        <source>This run has no weights</source>
        <translation>Dieser Lauf hat keine Gewichte</translation>
    </message>
    <message>
        <source>Once a run has completed a fold, this page shows which words of the plot make it choose one ending over another.</source>
        <translation>Sobald ein Lauf einen Fold abgeschlossen hat, zeigt diese Seite, welche Wörter der Handlung ihn ein Ende dem anderen vorziehen lassen.</translation>
    </message>
    <message>
        <source>Watch the Training</source>
        <translation>Beim Training zusehen</translation>
    </message>
    <message>
        <source>Set Up a Run</source>
        <translation>Lauf einrichten</translation>
    </message>
</context>
<context>
    <name>epilogue::AuditSession</name>
    <message>
        <source>Auditing %1</source>
        <translation>%1 wird geprüft</translation>
    </message>
</context>
<context>
    <name>epilogue::BiasPage</name>
    <message>
        <source>Parts of the audit</source>
        <translation>Teile der Prüfung</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Easy and Hard</source>
        <translation>Leicht und schwer</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Leaks and Flaws</source>
        <translation>Lecks und Mängel</translation>
    </message>
    <message>
        <source>By Field</source>
        <translation>Nach Feld</translation>
    </message>
    <message>
        <source>This page shows whether a dataset can be solved without its plots, by which cues, and on which items.</source>
        <translation>Diese Seite zeigt, ob sich ein Datensatz ohne seine Handlungen lösen lässt, durch welche Hinweise und bei welchen Aufgaben.</translation>
    </message>
    <message>
        <source>Nothing to audit yet</source>
        <translation>Noch nichts zu prüfen</translation>
    </message>
    <message>
        <source>Import Stories…</source>
        <translation>Geschichten importieren …</translation>
    </message>
    <message>
        <source>Auditing…</source>
        <translation>Prüfung läuft …</translation>
    </message>
    <message>
        <source>Not audited</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Prüfen</translation>
    </message>
</context>
<context>
    <name>epilogue::CardsTab</name>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Search the members</source>
        <translation>Mitglieder durchsuchen</translation>
    </message>
    <message>
        <source>Members, with their membership</source>
        <translation>Mitglieder mit ihrer Zugehörigkeit</translation>
    </message>
    <message>
        <source>Name it</source>
        <translation>Benennen</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Notiz hinzufügen</translation>
    </message>
    <message>
        <source>Search its stories</source>
        <translation>Seine Geschichten durchsuchen</translation>
    </message>
    <message>
        <source>Most typical</source>
        <translation>Typischste</translation>
    </message>
    <message>
        <source>By membership</source>
        <translation>Nach Zugehörigkeit</translation>
    </message>
    <message>
        <source>Most borderline</source>
        <translation>Grenzfälle</translation>
    </message>
    <message>
        <source>Save as Slice…</source>
        <translation>Als Ausschnitt …</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>Its distinctive words</source>
        <translation>Seine kennzeichnenden Wörter</translation>
    </message>
    <message>
        <source>Sentiment</source>
        <translation>Stimmung</translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s)</source>
        <translation>
            <numerusform>%Ln Mitglied</numerusform>
            <numerusform>%Ln Mitglieder</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as a Slice</source>
        <translation>Als Ausschnitt speichern</translation>
    </message>
</context>
<context>
    <name>epilogue::ChangeList</name>
    <message>
        <source>Changed item</source>
        <translation>Geänderte Aufgabe</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Changed items</source>
        <translation>Geänderte Aufgaben</translation>
    </message>
    <message>
        <source>The change, word by word</source>
        <translation>Die Änderung, Wort für Wort</translation>
    </message>
</context>
<context>
    <name>epilogue::ChecksTab</name>
    <message>
        <source>Clusters (k), by k-means on the pretrained embedding</source>
        <translation>Cluster (k), per k-means auf der vortrainierten Einbettung</translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation>Silhouette</translation>
    </message>
    <message>
        <source>Silhouette for each number of clusters</source>
        <translation>Silhouette für jede Clusterzahl</translation>
    </message>
    <message>
        <source>A silhouette near 0 means that clusters touch, and near 1 that they stand apart. Self-training pulls them apart in its own embedding whatever the data. Adjusted Rand is 1 for the same clusters and 0 for unrelated ones.</source>
        <translation>Eine Silhouette nahe 0 heißt, dass sich Cluster berühren, nahe 1, dass sie getrennt stehen. Das Selbsttraining zieht sie in seiner Einbettung bei allen Daten auseinander. Der bereinigte Rand-Index ist 1 für gleiche und 0 für unabhängige Cluster.</translation>
    </message>
    <message>
        <source>No checks yet</source>
        <translation>Noch keine Prüfungen</translation>
    </message>
    <message>
        <source>They are the last part of a clustering: plain k-means, a sweep over k, and other seeds.</source>
        <translation>Sie sind der letzte Teil eines Clusterings: einfaches k-means, verschiedene k und andere Seeds.</translation>
    </message>
</context>
<context>
    <name>epilogue::ClusterSession</name>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
    <message>
        <source>Scoring systems by cluster</source>
        <translation>Systeme werden nach Cluster bewertet</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Markieren</translation>
    </message>
</context>
<context>
    <name>epilogue::ClustersPage</name>
    <message>
        <source>Clustering</source>
        <translation>Clustering</translation>
    </message>
    <message>
        <source>Stories to show</source>
        <translation>Gezeigte Geschichten</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren …</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen …</translation>
    </message>
    <message>
        <source>Views of the clusters</source>
        <translation>Ansichten der Cluster</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Steckbriefe</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu …</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>No stories to cluster yet</source>
        <translation>Noch keine Geschichten zum Clustern</translation>
    </message>
    <message>
        <source>Import Stories…</source>
        <translation>Geschichten importieren …</translation>
    </message>
    <message>
        <source>No clustering yet</source>
        <translation>Noch kein Clustering</translation>
    </message>
    <message>
        <source>Cluster Stories…</source>
        <translation>Geschichten clustern …</translation>
    </message>
    <message>
        <source>Of %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>chooses endings of %1 at %2</source>
        <translation>wählt Enden von %1 mit %2</translation>
    </message>
    <message>
        <source>The clusters are on their way</source>
        <translation>Die Cluster sind in Arbeit</translation>
    </message>
    <message>
        <source>%1, with no clusters</source>
        <translation>%1, ohne Cluster</translation>
    </message>
    <message>
        <source>Their curves grow on the Training tab.</source>
        <translation>Ihre Kurven wachsen im Reiter Training.</translation>
    </message>
    <message>
        <source>Map whole stories into named themes, see how their feelings rise and fall, and search them by meaning.</source>
        <translation>Ordnen Sie ganze Geschichten in benannte Themen, sehen Sie, wie ihre Gefühle steigen und fallen, und suchen Sie nach Bedeutung.</translation>
    </message>
    <message>
        <source>“%1” is not in these clusters yet</source>
        <translation>„%1“ ist noch nicht in diesen Clustern</translation>
    </message>
    <message>
        <source>Its stories can be put into the clusters and onto the map, which stay as they are.</source>
        <translation>Seine Geschichten lassen sich in die Cluster und auf die Karte setzen, die dabei unverändert bleiben.</translation>
    </message>
    <message>
        <source>Place Its Stories</source>
        <translation>Geschichten einordnen</translation>
    </message>
    <message>
        <source>The themes come first, then the map and the arcs. A stop loses little, since the run can be resumed.</source>
        <translation>Zuerst kommen die Themen, dann die Karte und die Bögen. Ein Stopp kostet wenig, da sich der Lauf fortsetzen lässt.</translation>
    </message>
    <message>
        <source>New Clustering</source>
        <translation>Neues Clustering</translation>
    </message>
    <message>
        <source>Placing %1</source>
        <translation>%1 wird eingeordnet</translation>
    </message>
    <message>
        <source>Export Assignments and Coordinates</source>
        <translation>Zuordnungen und Koordinaten exportieren</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>%1 clusters</source>
        <translation>%1 Cluster</translation>
    </message>
    <message>
        <source>Exporting clusters</source>
        <translation>Cluster werden exportiert</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>%1 löschen?</translation>
    </message>
    <message>
        <source>Its names and notes go too, and the stories’ arcs stay. This cannot be undone.</source>
        <translation>Seine Namen und Notizen verschwinden mit, die Bögen der Geschichten bleiben. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>epilogue::ColumnsDialog</name>
    <message>
        <source>File or sheet</source>
        <translation>Datei oder Blatt</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>The row that names the columns. Stories start below it.</source>
        <translation>Die Zeile mit den Spaltennamen. Darunter beginnen die Geschichten.</translation>
    </message>
    <message>
        <source>The file’s first rows</source>
        <translation>Die ersten Zeilen der Datei</translation>
    </message>
    <message>
        <source>Use These Columns</source>
        <translation>Diese Spalten verwenden</translation>
    </message>
    <message>
        <source>Columns of %1</source>
        <translation>Spalten von %1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Senkrechter Strich</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>Say what each column holds. A single plot column is split into sentences, and a single ending column may hold a list. Without endings, the rows are whole stories.</source>
        <translation>Geben Sie an, was jede Spalte enthält. Eine einzelne Handlungsspalte wird in Sätze zerlegt, eine einzelne Spalte mit Enden darf eine Liste enthalten. Ohne Enden sind die Zeilen ganze Geschichten.</translation>
    </message>
    <message>
        <source>All %L1 files</source>
        <translation>Alle %L1 Dateien</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Handlung</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Choose the plot or the endings.</source>
        <translation>Wählen Sie die Handlung oder die Enden.</translation>
    </message>
    <message>
        <source>Only one column can be the id, the title or the answer.</source>
        <translation>Nur je eine Spalte kann ID, Titel oder Lösung sein.</translation>
    </message>
    <message>
        <source>An answer column needs ending columns.</source>
        <translation>Eine Lösungsspalte braucht Spalten mit Enden.</translation>
    </message>
</context>
<context>
    <name>epilogue::CommandPalette</name>
    <message>
        <source>Search commands and terms</source>
        <translation>Befehle und Begriffe durchsuchen</translation>
    </message>
    <message>
        <source>Command or term</source>
        <translation>Befehl oder Begriff</translation>
    </message>
    <message>
        <source>Shortcut or meaning</source>
        <translation>Tastenkürzel oder Bedeutung</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Commands and Shortcuts</source>
        <translation>Befehle und Tastenkürzel</translation>
    </message>
    <message>
        <source>The arrow keys step through curves, bars and heatmaps. On curves, + and − zoom and 0 shows everything.</source>
        <translation>Die Pfeiltasten gehen Kurven, Balken und Heatmaps durch. Bei Kurven zoomen + und −, und 0 zeigt alles.</translation>
    </message>
</context>
<context>
    <name>epilogue::CompareTab</name>
    <message>
        <source>Dataset A</source>
        <translation>Datensatz A</translation>
    </message>
    <message>
        <source>Dataset B</source>
        <translation>Datensatz B</translation>
    </message>
    <message>
        <source>Theme A</source>
        <translation>Thema A</translation>
    </message>
    <message>
        <source>Theme B</source>
        <translation>Thema B</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Maß</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>All stories</source>
        <translation>Alle Geschichten</translation>
    </message>
    <message>
        <source>Choose two themes or two datasets, and press Compare.</source>
        <translation>Wählen Sie zwei Themen oder zwei Datensätze, und drücken Sie „Vergleichen“.</translation>
    </message>
    <message>
        <source>Comparing stories</source>
        <translation>Geschichten werden verglichen</translation>
    </message>
</context>
<context>
    <name>epilogue::ComparisonTab</name>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Its accuracy</source>
        <translation>Seine Genauigkeit</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Menschen</translation>
    </message>
    <message>
        <source>By majority vote, on the same items.</source>
        <translation>Nach Mehrheitsentscheid, auf denselben Aufgaben.</translation>
    </message>
    <message>
        <source>Only they : only it</source>
        <translation>Nur sie : nur es</translation>
    </message>
    <message>
        <source>Items that only the people got right : items that only the system did. A fixed draw settles ties.</source>
        <translation>Aufgaben, die nur die Menschen richtig lösten : Aufgaben, die nur das System richtig löste. Bei Gleichstand entscheidet ein festes Los.</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>McNemar’s exact test, with Holm’s correction over these rows.</source>
        <translation>McNemars exakter Test, mit Holm-Korrektur über diese Zeilen.</translation>
    </message>
    <message>
        <source>People against systems</source>
        <translation>Menschen gegen Systeme</translation>
    </message>
    <message>
        <source>Runs answer their own training items with the fold that held them out. A run is missing if it has not scored this dataset (see Stories), or has a leak. For McNemar’s test, a fixed draw settles ties.</source>
        <translation>Läufe beantworten ihre eigenen Trainingsaufgaben mit dem Fold, der sie zurückhielt. Ein Lauf fehlt, wenn er diesen Datensatz nicht bewertet hat (siehe Geschichten) oder ein Leck hat. Für McNemars Test entscheidet ein festes Los über Gleichstände.</translation>
    </message>
    <message>
        <source>Comparing people with systems</source>
        <translation>Menschen werden mit Systemen verglichen</translation>
    </message>
    <message>
        <source>%L1 : %L2</source>
        <translation>%L1 : %L2</translation>
    </message>
    <message>
        <source>People against %1</source>
        <translation>Menschen gegen %1</translation>
    </message>
    <message>
        <source>Only people</source>
        <translation>Nur Menschen</translation>
    </message>
    <message>
        <source>Only the system</source>
        <translation>Nur das System</translation>
    </message>
</context>
<context>
    <name>epilogue::ControlsTab</name>
    <message>
        <source>A run that reads the story loses accuracy when the plot is removed, shuffled or swapped with another story’s. One that leans on the endings does not.</source>
        <translation>Ein Lauf, der die Geschichte liest, verliert an Genauigkeit, wenn die Handlung entfernt, gemischt oder mit einer fremden vertauscht wird. Einer, der sich auf die Enden stützt, nicht.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Kontrollen</translation>
    </message>
    <message>
        <source>Choose a run that has scored these items</source>
        <translation>Wählen Sie einen Lauf, der diese Aufgaben bewertet hat</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Berechnung läuft …</translation>
    </message>
    <message>
        <source>This run has no weights to rescore with</source>
        <translation>Dieser Lauf hat keine Gewichte für eine neue Bewertung</translation>
    </message>
    <message>
        <source>Does this run need the plot?</source>
        <translation>Braucht dieser Lauf die Handlung?</translation>
    </message>
    <message>
        <source>Rescore</source>
        <translation>Neu bewerten</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Gained</source>
        <translation>Gewonnen</translation>
    </message>
</context>
<context>
    <name>epilogue::CuePlot</name>
    <message>
        <source>Items with the cue in only some endings</source>
        <translation>Aufgaben mit dem Hinweis in nur manchen Enden</translation>
    </message>
    <message>
        <source>Points towards the right ending</source>
        <translation>Punkte zum richtigen Ende hin</translation>
    </message>
    <message>
        <source>Filled: q &lt; 0.05</source>
        <translation>Gefüllt: q &lt; 0,05</translation>
    </message>
    <message>
        <source>%1
%2 right, %3 wrong</source>
        <translation>%1
%2 richtig, %3 falsch</translation>
    </message>
</context>
<context>
    <name>epilogue::CuesTab</name>
    <message>
        <source>Cue</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Items whose right ending has it, while a wrong one does not.</source>
        <translation>Aufgaben, deren richtiges Ende ihn hat, ein falsches aber nicht.</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Items whose right ending lacks it, while a wrong one has it.</source>
        <translation>Aufgaben, deren richtigem Ende er fehlt, während ein falsches ihn hat.</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>How far the share of Right lies from chance, in points.</source>
        <translation>Wie weit der Anteil von Richtig vom Zufall abweicht, in Punkten.</translation>
    </message>
    <message>
        <source>q</source>
        <translation>q</translation>
    </message>
    <message>
        <source>The exact sign test’s p, after Benjamini-Hochberg correction among the words or among the bigrams.</source>
        <translation>Das p des exakten Vorzeichentests, nach Benjamini-Hochberg-Korrektur unter den Wörtern oder den Bigrammen.</translation>
    </message>
    <message>
        <source>Kind of cue</source>
        <translation>Art des Hinweises</translation>
    </message>
    <message>
        <source>Make It a Rule</source>
        <translation>Zur Regel machen</translation>
    </message>
    <message>
        <source>Effect against frequency</source>
        <translation>Effekt gegen Häufigkeit</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Bigrams</source>
        <translation>Bigramme</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>%L1 of %L2 with at least %3 items are significant.</source>
        <translation>%L1 von %L2 mit mindestens %3 Aufgaben sind signifikant.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Among the top 50 of right endings only:</source>
        <translation>Nur unter den 50 häufigsten der richtigen Enden:</translation>
    </message>
    <message>
        <source>Among the top 50 of wrong endings only:</source>
        <translation>Nur unter den 50 häufigsten der falschen Enden:</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>In the right ending</source>
        <translation>Im richtigen Ende</translation>
    </message>
    <message>
        <source>In a wrong one</source>
        <translation>In einem falschen</translation>
    </message>
    <message>
        <source>More %1</source>
        <translation>Mehr %1</translation>
    </message>
    <message>
        <source>Fewer %1</source>
        <translation>Weniger %1</translation>
    </message>
    <message>
        <source>Added the rule “%1”. It was chosen on these items, so judge it on another dataset.</source>
        <translation>Regel „%1“ hinzugefügt. Sie wurde auf diesen Aufgaben gewählt; beurteilen Sie sie daher auf einem anderen Datensatz.</translation>
    </message>
</context>
<context>
    <name>epilogue::DataMapPlot</name>
    <message>
        <source>Variability over epochs</source>
        <translation>Schwankung über die Epochen</translation>
    </message>
    <message>
        <source>Confidence in the right ending</source>
        <translation>Vertrauen in das richtige Ende</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Zweifelhaft</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
</context>
<context>
    <name>epilogue::DataMapTab</name>
    <message>
        <source>Each item of the run’s training set, as the fold that held it out judged it after every epoch. Where the run steadily prefers another ending, the answer may be wrong, or the item may need the story.</source>
        <translation>Jede Aufgabe der Trainingsmenge, wie der Fold, der sie zurückhielt, sie nach jeder Epoche beurteilte. Wo der Lauf beständig ein anderes Ende vorzieht, ist vielleicht die Lösung falsch, oder die Aufgabe braucht die Geschichte.</translation>
    </message>
    <message>
        <source>Data map</source>
        <translation>Datenkarte</translation>
    </message>
    <message>
        <source>Clicked</source>
        <translation>Angeklickt</translation>
    </message>
    <message>
        <source>Choose a run that has trained for two or more epochs</source>
        <translation>Wählen Sie einen Lauf mit zwei oder mehr Epochen</translation>
    </message>
    <message>
        <source>Set Up a Run</source>
        <translation>Lauf einrichten</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Zweifelhaft</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
</context>
<context>
    <name>epilogue::DesignDialog</name>
    <message>
        <source>Dataset</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Ausschnitt</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Drawn at random from those that have an answer.</source>
        <translation>Zufällig aus denen mit Lösung gezogen.</translation>
    </message>
    <message>
        <source>Decides which items are drawn.</source>
        <translation>Bestimmt, welche Aufgaben gezogen werden.</translation>
    </message>
    <message>
        <source>Three or more allow a majority vote.</source>
        <translation>Drei oder mehr erlauben einen Mehrheitsentscheid.</translation>
    </message>
    <message>
        <source>With fewer than all, the items are shared out among more people.</source>
        <translation>Bei weniger als allen werden die Aufgaben auf mehr Personen verteilt.</translation>
    </message>
    <message>
        <source>Trials that say which side to choose, mixed among each person’s items.</source>
        <translation>Durchgänge, die sagen, welche Seite zu wählen ist, unter die Aufgaben jeder Person gemischt.</translation>
    </message>
    <message>
        <source>Other items of the dataset, which come first and do not count.</source>
        <translation>Andere Aufgaben des Datensatzes, die zuerst kommen und nicht zählen.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Ask how sure they are after each choice</source>
        <translation>Nach jeder Wahl fragen, wie sicher sie ist</translation>
    </message>
    <message>
        <source>Show the tags under every trial, which hints at the hypothesis</source>
        <translation>Die Merkmale unter jedem Durchgang zeigen, was die Hypothese andeutet</translation>
    </message>
    <message>
        <source>Cues to ask about afterwards, separated by commas</source>
        <translation>Hinweise, nach denen hinterher gefragt wird, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Consent text</source>
        <translation>Einwilligungstext</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Study Design</source>
        <translation>Aufbau der Studie</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Dataset</source>
        <translation>&amp;Datensatz</translation>
    </message>
    <message>
        <source>&amp;Condition</source>
        <translation>&amp;Bedingung</translation>
    </message>
    <message>
        <source>&amp;Items</source>
        <translation>&amp;Aufgaben</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>&amp;People per item</source>
        <translation>&amp;Personen je Aufgabe</translation>
    </message>
    <message>
        <source>Items per person</source>
        <translation>Aufgaben je Person</translation>
    </message>
    <message>
        <source>Attention checks</source>
        <translation>Kontrollfragen</translation>
    </message>
    <message>
        <source>Practice items</source>
        <translation>Übungsaufgaben</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>If you write one, participants must agree to it before they start.</source>
        <translation>Wenn Sie einen schreiben, müssen die Teilnehmenden vor dem Start zustimmen.</translation>
    </message>
    <message>
        <source>All items</source>
        <translation>Alle Aufgaben</translation>
    </message>
    <message>
        <source>The study has answers, so its design is frozen.</source>
        <translation>Die Studie hat Antworten, ihr Aufbau ist daher eingefroren.</translation>
    </message>
    <message>
        <source>The study needs a name of its own.</source>
        <translation>Die Studie braucht einen eigenen Namen.</translation>
    </message>
    <message>
        <source>The dataset has no slice named “%1”.</source>
        <translation>Der Datensatz hat keinen Ausschnitt namens „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>There are only %Ln item(s) to draw from.</source>
        <translation>
            <numerusform>Es steht nur %Ln Aufgabe zur Auswahl.</numerusform>
            <numerusform>Es stehen nur %Ln Aufgaben zur Auswahl.</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice needs items beside the study’s own.</source>
        <translation>Die Übung braucht Aufgaben neben denen der Studie.</translation>
    </message>
    <message>
        <source>There are more checks than items.</source>
        <translation>Es gibt mehr Kontrollfragen als Aufgaben.</translation>
    </message>
    <message numerus="yes">
        <source>Saving removes its %n participant(s). Sheets that were sent out can then not be collected.</source>
        <translation>
            <numerusform>Das Speichern entfernt %n Person. Verschickte Bögen lassen sich dann nicht mehr erfassen.</numerusform>
            <numerusform>Das Speichern entfernt %n Personen. Verschickte Bögen lassen sich dann nicht mehr erfassen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>epilogue::DifficultyTab</name>
    <message>
        <source>Split by</source>
        <translation>Teilen nach</translation>
    </message>
    <message>
        <source>Save Both as Slices</source>
        <translation>Beide als Ausschnitte speichern</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>On easy items</source>
        <translation>Auf leichten Aufgaben</translation>
    </message>
    <message>
        <source>On hard items</source>
        <translation>Auf schweren Aufgaben</translation>
    </message>
    <message>
        <source>Accuracy on easy and hard items</source>
        <translation>Genauigkeit auf leichten und schweren Aufgaben</translation>
    </message>
    <message>
        <source>An item is easy if this model gets it right without the plot, and without having trained on it. A system that reads the story should still beat chance on the hard ones; one that leans on the same cues falls below it.</source>
        <translation>Eine Aufgabe ist leicht, wenn dieses Modell sie ohne Handlung richtig löst, ohne darauf trainiert zu haben. Ein System, das die Geschichte liest, sollte auch auf den schweren den Zufall schlagen; eines, das sich auf dieselben Hinweise stützt, fällt darunter.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Easy for %1</source>
        <translation>Leicht für %1</translation>
    </message>
    <message>
        <source>Hard for %1</source>
        <translation>Schwer für %1</translation>
    </message>
    <message>
        <source>Saved the slices “%1” and “%2”.</source>
        <translation>Die Ausschnitte „%1“ und „%2“ wurden gespeichert.</translation>
    </message>
</context>
<context>
    <name>epilogue::EditTab</name>
    <message>
        <source>Blue words make an ending look right, and dotted orange ones wrong. Enter: next item · Ctrl+R: this ending is right · Ctrl+L: queue</source>
        <translation>Blaue Wörter lassen ein Ende richtig wirken, orange gepunktete falsch. Eingabe: nächste Aufgabe · Strg+R: dieses Ende ist richtig · Strg+L: Liste</translation>
    </message>
    <message>
        <source>Go to the Ending</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Go to the Queue</source>
        <translation>Zur Liste</translation>
    </message>
    <message>
        <source>Next Item</source>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>Previous Item</source>
        <translation>Vorige Aufgabe</translation>
    </message>
    <message>
        <source>Make This Ending the Right One</source>
        <translation>Dieses Ende zum richtigen machen</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>Vorschlagen</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Auditing…</source>
        <translation>Wird geprüft …</translation>
    </message>
    <message>
        <source>This queue is empty</source>
        <translation>Diese Liste ist leer</translation>
    </message>
    <message>
        <source>Rewrite, relabel, mirror or drop items here. The edits collect in a draft, and become a new version.</source>
        <translation>Hier können Sie Aufgaben umschreiben, neu lösen, spiegeln oder entfernen. Die Änderungen sammeln sich in einem Entwurf und werden zu einer neuen Version.</translation>
    </message>
    <message>
        <source>Item %L1</source>
        <translation>Aufgabe %L1</translation>
    </message>
    <message>
        <source>model-written</source>
        <translation>von einem Modell geschrieben</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Unmirror</source>
        <translation>Spiegel lösen</translation>
    </message>
    <message numerus="yes">
        <source>Drop %Ln Item(s)</source>
        <translation>
            <numerusform>%Ln Aufgabe entfernen</numerusform>
            <numerusform>%Ln Aufgaben entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Reason:</source>
        <translation>&amp;Grund:</translation>
    </message>
</context>
<context>
    <name>epilogue::EndingCard</name>
    <message>
        <source>Type an ending</source>
        <translation>Ein Ende eingeben</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>%1 · ✓ right</source>
        <translation>%1 · ✓ richtig</translation>
    </message>
    <message>
        <source>%1 · ✗ wrong</source>
        <translation>%1 · ✗ falsch</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>Wert %1</translation>
    </message>
    <message>
        <source>%1, chosen</source>
        <translation>%1, gewählt</translation>
    </message>
</context>
<context>
    <name>epilogue::FacetBar</name>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Any value</source>
        <translation>Jeder Wert</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(ohne)</translation>
    </message>
</context>
<context>
    <name>epilogue::FeaturesTab</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>The sum over the letter and word patterns that mostly occur in these words.</source>
        <translation>Die Summe über die Buchstaben- und Wortmuster, die meist in diesen Wörtern vorkommen.</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Towards the right ending</source>
        <translation>Zum richtigen Ende hin</translation>
    </message>
    <message>
        <source>Towards a wrong ending</source>
        <translation>Zu einem falschen Ende hin</translation>
    </message>
    <message>
        <source>Square brackets hold a class of words. A model has weights even where there is nothing to find: the Cues tab tests words.</source>
        <translation>Eckige Klammern stehen für eine Wortklasse. Ein Modell hat auch dort Gewichte, wo nichts zu finden ist: Der Reiter Hinweise testet Wörter.</translation>
    </message>
    <message>
        <source>Style probe, fitted to these items</source>
        <translation>Stil-Sonde, an diese Aufgaben angepasst</translation>
    </message>
</context>
<context>
    <name>epilogue::FilterBar</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Where to search</source>
        <translation>Wo gesucht wird</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>The run’s outcome</source>
        <translation>Das Ergebnis des Laufs</translation>
    </message>
    <message>
        <source>word  &quot;a phrase&quot;  start*  -without</source>
        <translation>Wort  &quot;eine Phrase&quot;  Anfang*  -ohne</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>In the plot</source>
        <translation>In der Handlung</translation>
    </message>
    <message>
        <source>In the question</source>
        <translation>In der Frage</translation>
    </message>
    <message>
        <source>In endings</source>
        <translation>In den Enden</translation>
    </message>
    <message>
        <source>Any outcome</source>
        <translation>Jedes Ergebnis</translation>
    </message>
    <message>
        <source>Run is right</source>
        <translation>Lauf hat recht</translation>
    </message>
    <message>
        <source>Run is wrong</source>
        <translation>Lauf irrt</translation>
    </message>
    <message>
        <source>Run scored it</source>
        <translation>Vom Lauf bewertet</translation>
    </message>
    <message>
        <source>In options</source>
        <translation>In Optionen</translation>
    </message>
    <message>
        <source>Any answer</source>
        <translation>Jede Lösung</translation>
    </message>
    <message>
        <source>Answer is %1</source>
        <translation>Lösung ist %1</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Keine Lösung</translation>
    </message>
</context>
<context>
    <name>epilogue::FilterTab</name>
    <message>
        <source>Items kept</source>
        <translation>Behaltene Aufgaben</translation>
    </message>
    <message>
        <source>Ending-only accuracy (%)</source>
        <translation>Genauigkeit nur mit Enden (%)</translation>
    </message>
    <message>
        <source>Ending-only accuracy against items kept</source>
        <translation>Genauigkeit nur mit Enden gegen behaltene Aufgaben</translation>
    </message>
    <message>
        <source>Items to keep</source>
        <translation>Zu behaltende Aufgaben</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Filtering…</source>
        <translation>Filter läuft …</translation>
    </message>
    <message>
        <source>Remove the items that endings give away</source>
        <translation>Aufgaben entfernen, deren Enden sie verraten</translation>
    </message>
    <message>
        <source>Run the Filter</source>
        <translation>Filter starten</translation>
    </message>
    <message>
        <source>Filtering %1</source>
        <translation>%1 wird gefiltert</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s), on which endings give %1</source>
        <translation>
            <numerusform>%Ln Aufgabe; die Enden ergeben dort %1</numerusform>
            <numerusform>%Ln Aufgaben; die Enden ergeben dort %1</numerusform>
        </translation>
    </message>
    <message>
        <source>chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Save as Version…</source>
        <translation>Als Version speichern …</translation>
    </message>
    <message>
        <source>AFLite drops the whole dataset’s most predictable items, round by round. You then choose how many to keep as a new version.</source>
        <translation>AFLite entfernt Runde für Runde die vorhersagbarsten Aufgaben des ganzen Datensatzes. Danach wählen Sie, wie viele als neue Version bleiben.</translation>
    </message>
    <message>
        <source>Filtered, the most predictable first</source>
        <translation>Gefiltert, die vorhersagbarsten zuerst</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Save as a Version</source>
        <translation>Als Version speichern</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln item(s) as “%1”. The Repair page compares it with the original.</source>
        <translation>
            <numerusform>%Ln Aufgabe als „%1“ gespeichert. Die Seite Reparatur vergleicht das mit dem Original.</numerusform>
            <numerusform>%Ln Aufgaben als „%1“ gespeichert. Die Seite Reparatur vergleicht das mit dem Original.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1-filtered</source>
        <translation>%1-gefiltert</translation>
    </message>
</context>
<context>
    <name>epilogue::FindingsTab</name>
    <message>
        <source>Accuracy (%) with its 95% interval</source>
        <translation>Genauigkeit (%) mit 95-%-Intervall</translation>
    </message>
    <message>
        <source>Accuracy overall, by confidence and by cue tag</source>
        <translation>Genauigkeit insgesamt, nach Sicherheit und nach Schlagwort</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Export All Answers…</source>
        <translation>Alle Antworten exportieren …</translation>
    </message>
    <message>
        <source>Methods paragraph</source>
        <translation>Methodenabsatz</translation>
    </message>
    <message>
        <source>%1 of %L2</source>
        <translation>%1 von %L2</translation>
    </message>
    <message>
        <source>All answers</source>
        <translation>Alle Antworten</translation>
    </message>
    <message>
        <source>Majority vote</source>
        <translation>Mehrheitsentscheid</translation>
    </message>
    <message>
        <source>Tag: %1</source>
        <translation>Schlagwort: %1</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Asked afterwards, people named: %1.</source>
        <translation>Hinterher gefragt, nannten die Personen: %1.</translation>
    </message>
</context>
<context>
    <name>epilogue::GiveawaysTab</name>
    <message>
        <source>Right ending</source>
        <translation>Richtiges Ende</translation>
    </message>
    <message>
        <source>Give-away</source>
        <translation>Verratswert</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Gründe</translation>
    </message>
    <message>
        <source>Items by how far their endings give them away</source>
        <translation>Aufgaben danach, wie sehr ihre Enden sie verraten</translation>
    </message>
    <message>
        <source>The score is the probability of the right ending, by the deepest probe, which saw neither the plot nor this item.</source>
        <translation>Der Wert ist die Wahrscheinlichkeit des richtigen Endes nach der tiefsten Sonde, die weder die Handlung noch diese Aufgabe sah.</translation>
    </message>
    <message>
        <source>The reasons are the significant rules and words that point the same way.</source>
        <translation>Die Gründe sind die signifikanten Regeln und Wörter, die in dieselbe Richtung weisen.</translation>
    </message>
    <message>
        <source>The audit found no bias, so the differences between items may be noise.</source>
        <translation>Die Prüfung fand keine Verzerrung; die Unterschiede zwischen Aufgaben können also Rauschen sein.</translation>
    </message>
    <message>
        <source>By give-away score</source>
        <translation>Nach Verratswert</translation>
    </message>
    <message>
        <source>From this item down</source>
        <translation>Ab dieser Aufgabe</translation>
    </message>
    <message>
        <source>Above it</source>
        <translation>Darüber</translation>
    </message>
</context>
<context>
    <name>epilogue::GroupPlot</name>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Click a group to list its items. A grey mark is not shown to beat guessing. The 95% intervals are corrected for the number of groups.</source>
        <translation>Ein Klick auf eine Gruppe listet ihre Aufgaben. Eine graue Marke ist nicht nachweislich besser als Raten. Die 95%-Intervalle sind für die Zahl der Gruppen korrigiert.</translation>
    </message>
    <message>
        <source>Accuracy in each group</source>
        <translation>Genauigkeit je Gruppe</translation>
    </message>
    <message>
        <source>Groups of fewer than %1 items</source>
        <translation>Gruppen mit weniger als %1 Aufgaben</translation>
    </message>
    <message>
        <source>These items have no field that groups them.</source>
        <translation>Diese Aufgaben haben kein Feld, das sie gruppiert.</translation>
    </message>
    <message>
        <source>A probe’s are wider still, since it was cross-validated on these items.</source>
        <translation>Die einer Sonde sind noch breiter, da sie auf diesen Aufgaben kreuzvalidiert wurde.</translation>
    </message>
</context>
<context>
    <name>epilogue::HeatLegend</name>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>uniform</source>
        <translation>gleichverteilt</translation>
    </message>
</context>
<context>
    <name>epilogue::HubDialog</name>
    <message>
        <source>Well-known benchmarks</source>
        <translation>Bekannte Benchmarks</translation>
    </message>
    <message>
        <source>Dataset on the Hub</source>
        <translation>Datensatz auf dem Hub</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>Konfiguration</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilmenge</translation>
    </message>
    <message>
        <source>Name here</source>
        <translation>Name hier</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Get a Benchmark from Hugging Face</source>
        <translation>Benchmark von Hugging Face holen</translation>
    </message>
    <message>
        <source>Look Up</source>
        <translation>Nachschlagen</translation>
    </message>
    <message>
        <source>Asking the Hub…</source>
        <translation>Der Hub wird gefragt …</translation>
    </message>
    <message>
        <source>Looking for %1</source>
        <translation>%1 wird gesucht</translation>
    </message>
    <message>
        <source>Download %1 and Import</source>
        <translation>%1 laden und importieren</translation>
    </message>
    <message>
        <source>The files are kept in Hugging Face’s cache, for all your projects. The dataset’s own licence applies.</source>
        <translation>Die Dateien bleiben für alle Ihre Projekte im Cache von Hugging Face. Es gilt die Lizenz des Datensatzes.</translation>
    </message>
    <message>
        <source>The files are in the cache already.</source>
        <translation>Die Dateien sind schon im Cache.</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>Der Name „%1“ ist vergeben.</translation>
    </message>
</context>
<context>
    <name>epilogue::ImportDialog</name>
    <message>
        <source>&amp;Join the files into one dataset</source>
        <translation>Die Dateien zu einem Datensatz &amp;verbinden</translation>
    </message>
    <message>
        <source>How answers count</source>
        <translation>Wie Lösungen zählen</translation>
    </message>
    <message>
        <source>Order of the endings</source>
        <translation>Reihenfolge der Enden</translation>
    </message>
    <message>
        <source>A version of</source>
        <translation>Eine Version von</translation>
    </message>
    <message>
        <source>Use &amp;row numbers as ids</source>
        <translation>&amp;Zeilennummern als IDs nehmen</translation>
    </message>
    <message>
        <source>The endings are only letters. &amp;Take their texts from the plot</source>
        <translation>Die Enden sind nur Buchstaben. &amp;Texte aus der Handlung nehmen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Import Stories</source>
        <translation>Geschichten importieren</translation>
    </message>
    <message>
        <source>Work out how the answers count</source>
        <translation>Zählung der Lösungen erkennen</translation>
    </message>
    <message>
        <source>Answer 1 is the first ending</source>
        <translation>Lösung 1 ist das erste Ende</translation>
    </message>
    <message>
        <source>Answer 0 is the first ending</source>
        <translation>Lösung 0 ist das erste Ende</translation>
    </message>
    <message>
        <source>Shuffle the endings if the layout fixes the right one’s place</source>
        <translation>Enden mischen, wenn der Aufbau den Platz des richtigen festlegt</translation>
    </message>
    <message>
        <source>Shuffle the endings</source>
        <translation>Enden mischen</translation>
    </message>
    <message>
        <source>Keep the endings in their order</source>
        <translation>Reihenfolge der Enden beibehalten</translation>
    </message>
    <message>
        <source>A dataset of its own</source>
        <translation>Ein eigener Datensatz</translation>
    </message>
    <message>
        <source>A new version of “%1”</source>
        <translation>Eine neue Version von „%1“</translation>
    </message>
    <message>
        <source>Dataset names</source>
        <translation>Namen der Datensätze</translation>
    </message>
    <message>
        <source>Name for %1</source>
        <translation>Name für %1</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>Spalten …</translation>
    </message>
    <message>
        <source>Answers…</source>
        <translation>Antworten …</translation>
    </message>
    <message>
        <source>Choose a second file that holds the answers.</source>
        <translation>Wählen Sie eine zweite Datei, die die Antworten enthält.</translation>
    </message>
    <message>
        <source>Choose the columns of %1.</source>
        <translation>Wählen Sie die Spalten von %1.</translation>
    </message>
    <message>
        <source>Answers for %1</source>
        <translation>Antworten für %1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Each dataset needs a name.</source>
        <translation>Jeder Datensatz braucht einen Namen.</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>Der Name „%1“ ist vergeben.</translation>
    </message>
</context>
<context>
    <name>epilogue::IntervalTable</name>
    <message>
        <source>Plot of the accuracy</source>
        <translation>Diagramm der Genauigkeit</translation>
    </message>
    <message>
        <source>Accuracy with its 95% interval. The dashed line is chance.</source>
        <translation>Genauigkeit mit ihrem 95-%-Intervall. Die gestrichelte Linie ist der Zufall.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>epilogue::ItemEditor</name>
    <message>
        <source>Plot</source>
        <translation>Handlung</translation>
    </message>
    <message>
        <source>The mirror’s right ending</source>
        <translation>Das richtige Ende des Spiegels</translation>
    </message>
    <message>
        <source>The mirror’s plot</source>
        <translation>Die Handlung des Spiegels</translation>
    </message>
    <message>
        <source>Write a plot for which that ending is right, a sentence on each line</source>
        <translation>Schreiben Sie eine Handlung, zu der dieses Ende passt, einen Satz je Zeile</translation>
    </message>
    <message>
        <source>Mirror: a second plot, whose answer is</source>
        <translation>Spiegel: eine zweite Handlung, mit der Lösung</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Why you change, drop or keep it</source>
        <translation>Warum Sie sie ändern, entfernen oder behalten</translation>
    </message>
    <message>
        <source>Ending %1 is right</source>
        <translation>Ende %1 ist richtig</translation>
    </message>
    <message>
        <source>Ending %1</source>
        <translation>Ende %1</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Plot, a sentence on each line</source>
        <translation>Handlung, ein Satz je Zeile</translation>
    </message>
    <message>
        <source>Options, with the right one selected</source>
        <translation>Optionen, die richtige ist ausgewählt</translation>
    </message>
    <message>
        <source>Endings, with the right one selected</source>
        <translation>Enden, das richtige ist ausgewählt</translation>
    </message>
    <message>
        <source>ending %1</source>
        <translation>Ende %1</translation>
    </message>
</context>
<context>
    <name>epilogue::ItemList</name>
    <message>
        <source>Which items</source>
        <translation>Welche Aufgaben</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Open in Attention</source>
        <translation>In Attention öffnen</translation>
    </message>
    <message>
        <source>Save as Slice…</source>
        <translation>Als Ausschnitt …</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Fix These</source>
        <translation>Diese reparieren</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Handlung</translation>
    </message>
    <message>
        <source>Select a row to list its items</source>
        <translation>Wählen Sie eine Zeile, um ihre Aufgaben zu sehen</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>Save as a Slice</source>
        <translation>Als Ausschnitt speichern</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>epilogue::ItemPanel</name>
    <message>
        <source>Open in Attention</source>
        <translation>In Attention öffnen</translation>
    </message>
    <message>
        <source>Current item</source>
        <translation>Aktuelle Aufgabe</translation>
    </message>
    <message>
        <source>No item selected</source>
        <translation>Keine Aufgabe gewählt</translation>
    </message>
    <message>
        <source>Row %L1 of %2</source>
        <translation>Zeile %L1 von %2</translation>
    </message>
</context>
<context>
    <name>epilogue::ItemStepper</name>
    <message>
        <source>Previous Item</source>
        <translation>Vorige Aufgabe</translation>
    </message>
    <message>
        <source>Next Item</source>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>Previous Mistake</source>
        <translation>Voriger Fehler</translation>
    </message>
    <message>
        <source>Next Mistake</source>
        <translation>Nächster Fehler</translation>
    </message>
    <message>
        <source>Item %L1 of %L2</source>
        <translation>Aufgabe %L1 von %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln Aufgabe</numerusform>
            <numerusform>%Ln Aufgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistake %L1 of %L2</source>
        <translation>Fehler %L1 von %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln Fehler</numerusform>
            <numerusform>%Ln Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistakes unknown</source>
        <translation>Fehler unbekannt</translation>
    </message>
</context>
<context>
    <name>epilogue::ItemTableModel</name>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Handlung</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Enden</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Wahl</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>The right ending’s score minus the best other score, in the selected run</source>
        <translation>Der Wert des richtigen Endes minus der beste andere, im gewählten Lauf</translation>
    </message>
</context>
<context>
    <name>epilogue::JobBar</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message numerus="yes">
        <source>%n more job(s)</source>
        <translation>
            <numerusform>%n weiterer Auftrag</numerusform>
            <numerusform>%n weitere Aufträge</numerusform>
        </translation>
    </message>
    <message>
        <source>Device: %1</source>
        <translation>Gerät: %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Hält an</translation>
    </message>
</context>
<context>
    <name>epilogue::Ladder</name>
    <message>
        <source>rules and style</source>
        <translation>Regeln und Stil</translation>
    </message>
    <message>
        <source>+ pretrained features</source>
        <translation>+ vortrainierte Merkmale</translation>
    </message>
    <message>
        <source>+ fine-tuning</source>
        <translation>+ Feinabstimmung</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>running…</source>
        <translation>läuft …</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>nicht ausgeführt</translation>
    </message>
    <message>
        <source>%1 by a rule, %2 by the probe on a sample</source>
        <translation>%1 durch eine Regel, %2 durch die Sonde an einer Stichprobe</translation>
    </message>
    <message>
        <source>%1 by a rule, %2 by the probe</source>
        <translation>%1 mit einer Regel, %2 mit der Sonde</translation>
    </message>
    <message>
        <source>%1, a sample</source>
        <translation>%1, eine Stichprobe</translation>
    </message>
    <message>
        <source>Run Deep Audit</source>
        <translation>Tief prüfen</translation>
    </message>
    <message>
        <source>Run Standard Audit</source>
        <translation>Standardprüfung</translation>
    </message>
    <message>
        <source>Up to half an hour on two cores</source>
        <translation>Bis zu einer halben Stunde auf zwei Kernen</translation>
    </message>
    <message>
        <source>About two minutes for 2,000 short items on two cores</source>
        <translation>Etwa zwei Minuten für 2.000 kurze Aufgaben auf zwei Kernen</translation>
    </message>
    <message>
        <source>Deep audit of %1</source>
        <translation>Tiefe Prüfung von %1</translation>
    </message>
    <message>
        <source>Standard audit of %1</source>
        <translation>Standardprüfung von %1</translation>
    </message>
</context>
<context>
    <name>epilogue::LeaksTab</name>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Leaks and flaws</source>
        <translation>Lecks und Mängel</translation>
    </message>
    <message>
        <source>The same item has another answer in %1</source>
        <translation>Dieselbe Aufgabe hat in %1 eine andere Antwort</translation>
    </message>
    <message>
        <source>Most of the text is also in %1</source>
        <translation>Der Großteil des Textes steht auch in %1</translation>
    </message>
    <message>
        <source>The plot is also in %1</source>
        <translation>Die Handlung steht auch in %1</translation>
    </message>
    <message>
        <source>Texts are compared on their lower-cased letters, digits and mathematical signs, with the endings in any order. Ids play no part. “Most of the text” leaves out the items whose whole plot is there.</source>
        <translation>Texte werden anhand ihrer kleingeschriebenen Buchstaben, Ziffern und Rechenzeichen verglichen, die Enden in beliebiger Reihenfolge. IDs spielen keine Rolle. „Der Großteil des Textes“ lässt die Aufgaben aus, deren ganze Handlung dort steht.</translation>
    </message>
    <message>
        <source>The whole item is also in %1</source>
        <translation>Die ganze Aufgabe steht auch in %1</translation>
    </message>
    <message>
        <source>The version %1 gives a different answer</source>
        <translation>Die Version %1 gibt eine andere Lösung</translation>
    </message>
    <message>
        <source>Found in %1</source>
        <translation>In %1 gefunden</translation>
    </message>
    <message>
        <source>Found under another id in the version %1</source>
        <translation>In der Version %1 unter anderer ID gefunden</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%L1 ⚠</source>
        <translation>%L1 ⚠</translation>
    </message>
    <message>
        <source>These checks find no leak and no flaw.</source>
        <translation>Diese Prüfungen finden kein Leck und keinen Mangel.</translation>
    </message>
    <message>
        <source>Items that these checks flag: %L1. Look through them, since a likeness can be harmless.</source>
        <translation>Aufgaben, die hier auffallen: %L1. Sehen Sie sie durch, denn eine Ähnlichkeit kann harmlos sein.</translation>
    </message>
</context>
<context>
    <name>epilogue::LinkPanel</name>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Id parameter</source>
        <translation>ID-Parameter</translation>
    </message>
    <message>
        <source>Completion code</source>
        <translation>Abschlusscode</translation>
    </message>
    <message>
        <source>Return address</source>
        <translation>Rückkehradresse</translation>
    </message>
    <message>
        <source>After this long without an answer, a participant’s open items go to someone else.</source>
        <translation>Nach so langer Zeit ohne Antwort gehen die offenen Aufgaben einer Person an jemand anderen.</translation>
    </message>
    <message>
        <source>Open to</source>
        <translation>Offen für</translation>
    </message>
    <message>
        <source>The link keeps working only on the same port.</source>
        <translation>Der Link funktioniert nur auf demselben Port weiter.</translation>
    </message>
    <message>
        <source>The link</source>
        <translation>Der Link</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>The link as a QR code</source>
        <translation>Der Link als QR-Code</translation>
    </message>
    <message>
        <source>None, or another</source>
        <translation>Keine oder eine andere</translation>
    </message>
    <message>
        <source>This computer, or a proxy on it</source>
        <translation>Diesen Computer oder einen Proxy darauf</translation>
    </message>
    <message>
        <source>The whole network, unencrypted</source>
        <translation>Das ganze Netz, unverschlüsselt</translation>
    </message>
    <message>
        <source>None needed</source>
        <translation>Nicht nötig</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Any free one</source>
        <translation>Ein freier</translation>
    </message>
    <message>
        <source>Minutes to wait</source>
        <translation>Wartezeit in Minuten</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Serving %1</source>
        <translation>%1 wird angeboten</translation>
    </message>
    <message>
        <source>Stop Serving</source>
        <translation>Anbieten beenden</translation>
    </message>
    <message>
        <source>Start Serving</source>
        <translation>Anbieten starten</translation>
    </message>
    <message>
        <source>The link works while this window serves it. A platform’s workers need it behind a reverse proxy with TLS, which the manual describes.</source>
        <translation>Der Link funktioniert, solange dieses Fenster ihn anbietet. Für eine Plattform muss er hinter einem Reverse-Proxy mit TLS liegen, wie im Handbuch beschrieben.</translation>
    </message>
    <message>
        <source>Only this computer, or a proxy on it, can open the link.</source>
        <translation>Nur dieser Computer oder ein Proxy darauf kann den Link öffnen.</translation>
    </message>
    <message>
        <source>The platform must add ?%1= and the worker’s id.</source>
        <translation>Die Plattform muss ?%1= und die ID der Person anhängen.</translation>
    </message>
    <message>
        <source>Install libqrencode to get a QR code.</source>
        <translation>Installieren Sie libqrencode, um einen QR-Code zu bekommen.</translation>
    </message>
</context>
<context>
    <name>epilogue::MainWindow</name>
    <message numerus="yes">
        <source>Discard %n edited item(s)?</source>
        <translation>
            <numerusform>%n bearbeitete Aufgabe verwerfen?</numerusform>
            <numerusform>%n bearbeitete Aufgaben verwerfen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Save Edits, on the Attention page, keeps them as a dataset.</source>
        <translation>„Änderungen speichern“ auf der Seite Aufmerksamkeit bewahrt sie als Datensatz.</translation>
    </message>
    <message>
        <source>Discard and Leave</source>
        <translation>Verwerfen und verlassen</translation>
    </message>
    <message numerus="yes">
        <source>Stop %n unfinished job(s)?</source>
        <translation>
            <numerusform>%n laufenden Auftrag anhalten?</numerusform>
            <numerusform>%n laufende Aufträge anhalten?</numerusform>
        </translation>
    </message>
    <message>
        <source>A study’s link stops working until you serve it again. Its answers are saved, and people can then resume.</source>
        <translation>Der Link einer Studie funktioniert erst wieder, wenn Sie sie erneut anbieten. Ihre Antworten sind gespeichert, und die Personen können dann fortfahren.</translation>
    </message>
    <message>
        <source>A stopped run keeps its curves and its best weights so far.</source>
        <translation>Ein angehaltener Lauf behält seine Kurven und seine bisher besten Gewichte.</translation>
    </message>
    <message>
        <source>Stop and Leave</source>
        <translation>Anhalten und verlassen</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>stories</source>
        <translation>Geschichten</translation>
    </message>
    <message>
        <source>Epilogue sample</source>
        <translation>Epilogue-Beispiel</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>&amp;Neues Projekt …</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>Projekt ö&amp;ffnen …</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open the &amp;Sample</source>
        <translation>&amp;Beispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Import Stories…</source>
        <translation>Geschichten &amp;importieren …</translation>
    </message>
    <message>
        <source>Import a &amp;Folder…</source>
        <translation>O&amp;rdner importieren …</translation>
    </message>
    <message>
        <source>Get from &amp;Hugging Face…</source>
        <translation>Von &amp;Hugging Face holen …</translation>
    </message>
    <message>
        <source>Save a &amp;Copy…</source>
        <translation>&amp;Kopie speichern …</translation>
    </message>
    <message>
        <source>&amp;Merge Projects…</source>
        <translation>Projekte zusa&amp;mmenführen …</translation>
    </message>
    <message>
        <source>R&amp;eclaim Space…</source>
        <translation>&amp;Platz freigeben …</translation>
    </message>
    <message>
        <source>C&amp;lose Project</source>
        <translation>Projekt &amp;schließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;System Theme</source>
        <translation>&amp;Systemfarben</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>The System’s Language</source>
        <translation>Sprache des Systems</translation>
    </message>
    <message>
        <source>The language changes as soon as the jobs have ended.</source>
        <translation>Die Sprache wechselt, sobald die Jobs beendet sind.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Commands and Shortcuts</source>
        <translation>&amp;Befehle und Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Epilogue</source>
        <translation>Über &amp;Epilogue</translation>
    </message>
    <message>
        <source>About Epilogue</source>
        <translation>Über Epilogue</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Epilogue %1&lt;/h3&gt;&lt;p&gt;A workbench for story-ending benchmarks.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3. Built with Qt, LibTorch and SQLite.&lt;/p&gt;&lt;p&gt;The German and Chinese texts are model-translated.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Epilogue %1&lt;/h3&gt;&lt;p&gt;Eine Werkbank für Benchmarks zu Enden von Geschichten.&lt;/p&gt;&lt;p&gt;Freie Software unter der GNU General Public License, Version 3. Erstellt mit Qt, LibTorch und SQLite.&lt;/p&gt;&lt;p&gt;Die deutschen und chinesischen Texte sind von einem Modell übersetzt.&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>epilogue::MapChoice</name>
    <message>
        <source>What the colours show</source>
        <translation>Was die Farben zeigen</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Test the Maps</source>
        <translation>Karten prüfen</translation>
    </message>
    <message>
        <source>Testing the maps of run %1</source>
        <translation>Karten von Lauf %1 werden geprüft</translation>
    </message>
    <message>
        <source>All layers</source>
        <translation>Alle Schichten</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Schicht %1</translation>
    </message>
    <message>
        <source>All heads</source>
        <translation>Alle Köpfe</translation>
    </message>
    <message>
        <source>Head %1</source>
        <translation>Kopf %1</translation>
    </message>
    <message>
        <source>Only the mean of all layers and heads is tested.</source>
        <translation>Geprüft wird nur das Mittel aller Schichten und Köpfe.</translation>
    </message>
    <message>
        <source>Testing which map is the most faithful…</source>
        <translation>Es wird geprüft, welche Karte am treuesten ist …</translation>
    </message>
    <message>
        <source>How faithful this run’s maps are has not been tested.</source>
        <translation>Wie treu die Karten dieses Laufs sind, wurde nicht geprüft.</translation>
    </message>
</context>
<context>
    <name>epilogue::MapTab</name>
    <message>
        <source>Map of the stories</source>
        <translation>Karte der Geschichten</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>Search the map</source>
        <translation>Karte durchsuchen</translation>
    </message>
    <message>
        <source>Label…</source>
        <translation>Markieren …</translation>
    </message>
    <message>
        <source>Save as Slice…</source>
        <translation>Als Ausschnitt …</translation>
    </message>
    <message>
        <source>Fix These</source>
        <translation>Diese reparieren</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>Draw around stories to mark them. Shift and drag does the same.</source>
        <translation>Umfahren Sie Geschichten, um sie auszuwählen. Ziehen mit Umschalt tut dasselbe.</translation>
    </message>
    <message>
        <source>Find words on the map</source>
        <translation>Wörter auf der Karte finden</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Marked on the map</source>
        <translation>Auf der Karte markiert</translation>
    </message>
    <message>
        <source>Label Stories</source>
        <translation>Geschichten markieren</translation>
    </message>
    <message>
        <source>Their arc, or nothing to remove their labels:</source>
        <translation>Ihr Bogen, oder nichts, um die Markierung zu entfernen:</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Sicherheit</translation>
    </message>
    <message>
        <source>UMAP: near means alike, but far means little.</source>
        <translation>UMAP: Nah heißt ähnlich, fern sagt wenig.</translation>
    </message>
    <message>
        <source>PCA, until UMAP is ready.</source>
        <translation>PCA, bis UMAP fertig ist.</translation>
    </message>
    <message>
        <source>The stronger the colour, the surer the cluster.</source>
        <translation>Je kräftiger die Farbe, desto sicherer das Cluster.</translation>
    </message>
    <message>
        <source>Dots are right and crosses wrong. Ties are faint.</source>
        <translation>Punkte sind richtig, Kreuze falsch. Gleichstände sind blass.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln marked</source>
        <translation>
            <numerusform>%Ln ausgewählt</numerusform>
            <numerusform>%Ln ausgewählt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>epilogue::MessageBar</name>
    <message>
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
</context>
<context>
    <name>epilogue::OpeningQuiz</name>
    <message>
        <source>Right (%)</source>
        <translation>Richtig (%)</translation>
    </message>
    <message>
        <source>Your score beside the program’s</source>
        <translation>Ihr Ergebnis neben dem des Programms</translation>
    </message>
    <message>
        <source>Try Ten More</source>
        <translation>Noch zehn versuchen</translation>
    </message>
    <message>
        <source>Click an ending, or press 1 or 2.</source>
        <translation>Klicken Sie auf ein Ende, oder drücken Sie 1 oder 2.</translation>
    </message>
    <message>
        <source>Which is the real ending?</source>
        <translation>Welches ist das echte Ende?</translation>
    </message>
    <message>
        <source>Pair %1 of %2. One of these ends a story, and the other was written to be wrong. You do not get the story.</source>
        <translation>Paar %1 von %2. Eines davon beendet eine Geschichte, das andere wurde als falsches geschrieben. Die Geschichte bekommen Sie nicht.</translation>
    </message>
    <message>
        <source>✓ Your last answer was right. That story: %1</source>
        <translation>✓ Ihre letzte Antwort war richtig. Die Geschichte dazu: %1</translation>
    </message>
    <message>
        <source>✗ Your last answer was wrong. That story: %1</source>
        <translation>✗ Ihre letzte Antwort war falsch. Die Geschichte dazu: %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>You got %1 of %2 without reading a story.</source>
        <translation>Sie haben %1 von %2 richtig, ohne eine Geschichte zu lesen.</translation>
    </message>
    <message>
        <source>Guessing gets five, and does as well as you did in %1 of tries.</source>
        <translation>Raten bringt fünf und ist in %1 der Versuche so gut wie Sie.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>A program, on your ten</source>
        <translation>Ein Programm, auf Ihren zehn</translation>
    </message>
    <message>
        <source>The program, on all %L1</source>
        <translation>Das Programm, auf allen %L1</translation>
    </message>
    <message>
        <source>A simple program that never sees a story gets %1 of these items right. Whatever lies above chance comes from cues in the endings, and not from understanding. Epilogue finds such cues, and helps you to remove them.</source>
        <translation>Ein einfaches Programm, das nie eine Geschichte sieht, löst %1 dieser Aufgaben. Was über dem Zufall liegt, kommt von Hinweisen in den Enden und nicht vom Verstehen. Epilogue findet solche Hinweise und hilft, sie zu entfernen.</translation>
    </message>
    <message>
        <source>The lines are 95% intervals. These items are model-written, and about half were given a cue on purpose.</source>
        <translation>Die Linien sind 95-%-Intervalle. Diese Aufgaben hat ein Modell geschrieben, und etwa die Hälfte bekam absichtlich einen Hinweis.</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>Zufall</translation>
    </message>
</context>
<context>
    <name>epilogue::PairTab</name>
    <message>
        <source>First system</source>
        <translation>Erstes System</translation>
    </message>
    <message>
        <source>Second system</source>
        <translation>Zweites System</translation>
    </message>
    <message>
        <source>B right</source>
        <translation>B richtig</translation>
    </message>
    <message>
        <source>B wrong</source>
        <translation>B falsch</translation>
    </message>
    <message>
        <source>Agreement of two systems</source>
        <translation>Übereinstimmung zweier Systeme</translation>
    </message>
    <message>
        <source>Choose a number to list its items. A fixed draw settles a tie.</source>
        <translation>Wählen Sie eine Zahl, um ihre Aufgaben zu sehen. Ein festes Los entscheidet Gleichstände.</translation>
    </message>
    <message>
        <source>A right</source>
        <translation>A richtig</translation>
    </message>
    <message>
        <source>A wrong</source>
        <translation>A falsch</translation>
    </message>
    <message>
        <source>McNemar’s exact test, not corrected for other comparisons: %1.</source>
        <translation>McNemars exakter Test, nicht für weitere Vergleiche korrigiert: %1.</translation>
    </message>
    <message>
        <source>Both right</source>
        <translation>Beide richtig</translation>
    </message>
    <message>
        <source>Only A right</source>
        <translation>Nur A richtig</translation>
    </message>
    <message>
        <source>Only B right</source>
        <translation>Nur B richtig</translation>
    </message>
    <message>
        <source>Both wrong</source>
        <translation>Beide falsch</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
</context>
<context>
    <name>epilogue::ParticipantsTab</name>
    <message>
        <source>Pseudonym</source>
        <translation>Pseudonym</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Beantwortet</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>With its 95% interval.</source>
        <translation>Mit 95-%-Intervall.</translation>
    </message>
    <message>
        <source>Chose left</source>
        <translation>Wählte links</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Medianzeit</translation>
    </message>
    <message>
        <source>Without pauses. CSV sheets record no times.</source>
        <translation>Ohne Pausen. CSV-Bögen erfassen keine Zeiten.</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Anmerkungen</translation>
    </message>
    <message>
        <source>Went by</source>
        <translation>Ging nach</translation>
    </message>
    <message>
        <source>As they said after their last trial.</source>
        <translation>Laut eigener Angabe nach dem letzten Durchgang.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Participants</source>
        <translation>Teilnehmende</translation>
    </message>
    <message>
        <source>Add Participant…</source>
        <translation>Person hinzufügen …</translation>
    </message>
    <message>
        <source>Whoever opens the link and starts appears here under a pseudonym. You can also add people yourself.</source>
        <translation>Wer den Link öffnet und beginnt, erscheint hier unter einem Pseudonym. Sie können auch selbst Personen hinzufügen.</translation>
    </message>
    <message numerus="yes">
        <source>Exclude %Ln flagged participant(s)?</source>
        <translation>
            <numerusform>%Ln auffällige Person ausschließen?</numerusform>
            <numerusform>%Ln auffällige Personen ausschließen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Their answers stay, the methods paragraph gives the reasons, and their items go back to the pool. One honest person in twenty is flagged for side bias by chance.</source>
        <translation>Ihre Antworten bleiben, der Methodenabsatz nennt die Gründe, und ihre Aufgaben werden wieder frei. Eine von zwanzig ehrlichen Personen fällt zufällig durch Seitenvorliebe auf.</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>Payment List</source>
        <translation>Zahlungsliste</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>%1-payments</source>
        <translation>%1-zahlungen</translation>
    </message>
    <message>
        <source>Erase the ids of all this study’s workers?</source>
        <translation>Die Plattform-IDs aller Personen dieser Studie löschen?</translation>
    </message>
    <message>
        <source>Their answers stay. Pay them first: this cannot be undone, and a worker who comes back would count as new.</source>
        <translation>Ihre Antworten bleiben. Bezahlen Sie sie vorher: Das lässt sich nicht rückgängig machen, und wer wiederkommt, zählt als neu.</translation>
    </message>
    <message>
        <source>Answer on This Computer</source>
        <translation>Hier antworten</translation>
    </message>
    <message>
        <source>Write Sheet…</source>
        <translation>Bogen schreiben …</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>Tilgen …</translation>
    </message>
    <message>
        <source>Payment List…</source>
        <translation>Zahlungsliste …</translation>
    </message>
    <message>
        <source>Erase Workers’ Ids…</source>
        <translation>Plattform-IDs löschen …</translation>
    </message>
    <message>
        <source>No participants yet</source>
        <translation>Noch keine Teilnehmenden</translation>
    </message>
    <message>
        <source>Include Again</source>
        <translation>Wieder aufnehmen</translation>
    </message>
    <message>
        <source>Exclude…</source>
        <translation>Ausschließen …</translation>
    </message>
    <message>
        <source>Exclude All Flagged (%L1)…</source>
        <translation>Alle Auffälligen ausschließen (%L1) …</translation>
    </message>
    <message>
        <source>P%1</source>
        <translation>P%1</translation>
    </message>
    <message>
        <source>Add Participant</source>
        <translation>Person hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Pseudonym, not their real name:</source>
        <translation>&amp;Pseudonym, nicht der echte Name:</translation>
    </message>
    <message>
        <source>Write Sheet</source>
        <translation>Bogen schreiben</translation>
    </message>
    <message>
        <source>Web page (*.html);;Spreadsheet (*.csv)</source>
        <translation>Webseite (*.html);;Tabelle (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n trial(s) to %1.</source>
        <translation>
            <numerusform>%n Durchgang in %1 geschrieben.</numerusform>
            <numerusform>%n Durchgänge in %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exclude Participant</source>
        <translation>Person ausschließen</translation>
    </message>
    <message>
        <source>&amp;Reason, for the methods paragraph:</source>
        <translation>&amp;Grund, für den Methodenabsatz:</translation>
    </message>
    <message>
        <source>Erase %1 and all their answers?</source>
        <translation>%1 samt allen Antworten tilgen?</translation>
    </message>
    <message>
        <source>This cannot be undone. To keep their answers but leave them out of the results, exclude them.</source>
        <translation>Das lässt sich nicht rückgängig machen. Um die Antworten zu behalten, aber nicht zu werten, schließen Sie die Person aus.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Tilgen</translation>
    </message>
</context>
<context>
    <name>epilogue::PlotPanel</name>
    <message>
        <source>Plot, one sentence to a line</source>
        <translation>Handlung, ein Satz je Zeile</translation>
    </message>
    <message>
        <source>Which sentence supports which ending</source>
        <translation>Welcher Satz welches Ende stützt</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Handlung</translation>
    </message>
    <message>
        <source>Edited · %1</source>
        <translation>Bearbeitet · %1</translation>
    </message>
</context>
<context>
    <name>epilogue::PlotUseLine</name>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Trying other stories’ plots</source>
        <translation>Handlungen anderer Geschichten werden ausprobiert</translation>
    </message>
</context>
<context>
    <name>epilogue::PositionTab</name>
    <message>
        <source>Eighth of the sentence</source>
        <translation>Achtel des Satzes</translation>
    </message>
    <message>
        <source>Share of attention (%)</source>
        <translation>Anteil der Attention (%)</translation>
    </message>
    <message>
        <source>Attention by position</source>
        <translation>Attention nach Position</translation>
    </message>
    <message>
        <source>This run has no attention</source>
        <translation>Dieser Lauf hat keine Attention</translation>
    </message>
    <message>
        <source>Choose or train a run with attention turned on.</source>
        <translation>Wählen oder trainieren Sie einen Lauf mit Attention.</translation>
    </message>
    <message>
        <source>This run is still training</source>
        <translation>Dieser Lauf trainiert noch</translation>
    </message>
    <message>
        <source>The figure can be computed once it has ended.</source>
        <translation>Die Abbildung lässt sich berechnen, sobald er beendet ist.</translation>
    </message>
    <message>
        <source>These items have no answers</source>
        <translation>Diese Aufgaben haben keine Lösungen</translation>
    </message>
    <message>
        <source>The figure compares right and wrong endings.</source>
        <translation>Die Abbildung vergleicht richtige und falsche Enden.</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Berechnung läuft …</translation>
    </message>
    <message>
        <source>Where in a sentence does attention fall?</source>
        <translation>Wohin im Satz fällt die Attention?</translation>
    </message>
    <message>
        <source>Figure 2 of Cai et al.: the share of attention on each eighth of the plot’s sentences, for right and for wrong endings.</source>
        <translation>Abbildung 2 von Cai et al.: der Anteil der Attention auf jedem Achtel der Sätze der Handlung, für richtige und für falsche Enden.</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Berechnen</translation>
    </message>
    <message>
        <source>Right endings</source>
        <translation>Richtige Enden</translation>
    </message>
    <message>
        <source>Wrong endings</source>
        <translation>Falsche Enden</translation>
    </message>
    <message>
        <source>uniform</source>
        <translation>gleichverteilt</translation>
    </message>
    <message numerus="yes">
        <source>Mean and 95% interval over %Ln item(s). A word that straddles two eighths is divided between them.</source>
        <translation>
            <numerusform>Mittel und 95-%-Intervall über %Ln Aufgabe. Ein Wort über zwei Achtel wird zwischen ihnen geteilt.</numerusform>
            <numerusform>Mittel und 95-%-Intervall über %Ln Aufgaben. Ein Wort über zwei Achtel wird zwischen ihnen geteilt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>epilogue::PredictionsDialog</name>
    <message>
        <source>Model in the file</source>
        <translation>Modell in der Datei</translation>
    </message>
    <message>
        <source>The model read</source>
        <translation>Das Modell las</translation>
    </message>
    <message>
        <source>Likelihoods</source>
        <translation>Likelihoods</translation>
    </message>
    <message>
        <source>Count &amp;unanswered items as wrong</source>
        <translation>&amp;Unbeantwortete Aufgaben als falsch zählen</translation>
    </message>
    <message>
        <source>Predictions in %1</source>
        <translation>Vorhersagen in %1</translation>
    </message>
    <message>
        <source>Whole stories or questions</source>
        <translation>Ganze Geschichten oder Fragen</translation>
    </message>
    <message>
        <source>Only the endings</source>
        <translation>Nur die Enden</translation>
    </message>
    <message>
        <source>As the log has them</source>
        <translation>Wie im Protokoll</translation>
    </message>
    <message>
        <source>For each character (acc_norm)</source>
        <translation>Je Zeichen (acc_norm)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Reading predictions</source>
        <translation>Vorhersagen werden gelesen</translation>
    </message>
    <message>
        <source>All %L1, as a run each</source>
        <translation>Alle %L1, je als ein Lauf</translation>
    </message>
</context>
<context>
    <name>epilogue::PreviewTab</name>
    <message>
        <source>Start Again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>This is what a participant sees. Nothing that you answer here is stored.</source>
        <translation>Das sehen die Teilnehmenden. Nichts, was Sie hier antworten, wird gespeichert.</translation>
    </message>
</context>
<context>
    <name>epilogue::ProjectPage</name>
    <message>
        <source>Datasets</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren …</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen …</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen …</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren …</translation>
    </message>
    <message>
        <source>From Hugging Face…</source>
        <translation>Von Hugging Face …</translation>
    </message>
    <message>
        <source>%1 is read-only, or its disk is full. You can browse it, or save a copy to work in.</source>
        <translation>%1 ist schreibgeschützt, oder die Platte ist voll. Sie können darin stöbern oder eine Kopie zum Arbeiten speichern.</translation>
    </message>
    <message>
        <source>Saved as you work in %1</source>
        <translation>Wird laufend in %1 gespeichert</translation>
    </message>
    <message>
        <source>No dataset has a verdict yet.</source>
        <translation>Noch kein Datensatz hat ein Urteil.</translation>
    </message>
    <message>
        <source>The endings alone are not shown to beat chance in any audited dataset.</source>
        <translation>In keinem geprüften Datensatz schlagen die Enden allein nachweislich den Zufall.</translation>
    </message>
    <message numerus="yes">
        <source>The endings alone beat chance in %1 of %n audited dataset(s).</source>
        <translation>
            <numerusform>Die Enden allein schlagen den Zufall in %1 von %n geprüftem Datensatz.</numerusform>
            <numerusform>Die Enden allein schlagen den Zufall in %1 von %n geprüften Datensätzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not audited yet: %L1.</source>
        <translation>Noch nicht geprüft: %L1.</translation>
    </message>
    <message>
        <source>Each benchmark gets a scorecard here, from chance through endings only and the best model to people. To look around first, add the model-written sample.</source>
        <translation>Jeder Benchmark bekommt hier eine Übersicht, vom Zufall über die Enden allein und das beste Modell bis zu Menschen. Zum Umsehen fügen Sie das von einem Modell geschriebene Beispiel hinzu.</translation>
    </message>
    <message>
        <source>No datasets yet</source>
        <translation>Noch keine Datensätze</translation>
    </message>
    <message>
        <source>Add the Sample</source>
        <translation>Beispiel hinzufügen</translation>
    </message>
</context>
<context>
    <name>epilogue::ProofTab</name>
    <message>
        <source>The earlier version</source>
        <translation>Die frühere Version</translation>
    </message>
    <message>
        <source>Which items</source>
        <translation>Welche Aufgaben</translation>
    </message>
    <message>
        <source>Accuracy (%). Orange: endings only. Blue: whole story.</source>
        <translation>Genauigkeit (%). Orange: nur Enden. Blau: ganze Geschichte.</translation>
    </message>
    <message>
        <source>Accuracy before and after</source>
        <translation>Genauigkeit vorher und nachher</translation>
    </message>
    <message>
        <source>Cues that went and came</source>
        <translation>Verschwundene und neue Hinweise</translation>
    </message>
    <message>
        <source>Study the Changed Items</source>
        <translation>Studie zu den geänderten Aufgaben</translation>
    </message>
    <message>
        <source>All items</source>
        <translation>Alle Aufgaben</translation>
    </message>
    <message>
        <source>Changed items</source>
        <translation>Geänderte Aufgaben</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegen %1</translation>
    </message>
    <message>
        <source>Once a version is saved, fresh probes are trained on it here, to show whether the repair worked and what new cues it brought.</source>
        <translation>Sobald eine Version gespeichert ist, werden hier frische Sonden darauf trainiert. Sie zeigen, ob die Reparatur gewirkt hat und welche neuen Hinweise sie brachte.</translation>
    </message>
    <message>
        <source>A corpus has no endings to choose between</source>
        <translation>Ein Korpus hat keine Enden zur Auswahl</translation>
    </message>
    <message>
        <source>No version yet</source>
        <translation>Noch keine Version</translation>
    </message>
    <message>
        <source>This is the original</source>
        <translation>Dies ist das Original</translation>
    </message>
    <message>
        <source>Show Its Newest Version</source>
        <translation>Neueste Version zeigen</translation>
    </message>
    <message>
        <source>Training fresh probes…</source>
        <translation>Frische Sonden werden trainiert …</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>%1 wird geprüft</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>Nicht verglichen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>No cue went or came</source>
        <translation>Kein Hinweis verschwand oder kam hinzu</translation>
    </message>
    <message>
        <source>No word or rule stands out in either version.</source>
        <translation>In keiner der Versionen fällt ein Wort oder eine Regel auf.</translation>
    </message>
    <message>
        <source>Add the Fine-Tuned Probe</source>
        <translation>Feinabgestimmte Sonde hinzunehmen</translation>
    </message>
    <message>
        <source>Add the Pretrained Probe</source>
        <translation>Vortrainierte Sonde hinzunehmen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>before: %1</source>
        <translation>vorher: %1</translation>
    </message>
    <message>
        <source>after: %1</source>
        <translation>nachher: %1</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>Zufall</translation>
    </message>
</context>
<context>
    <name>epilogue::QueueList</name>
    <message>
        <source>Queue</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Items in the queue</source>
        <translation>Aufgaben in der Liste</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>In the draft</source>
        <translation>Im Entwurf</translation>
    </message>
    <message>
        <source>All items</source>
        <translation>Alle Aufgaben</translation>
    </message>
    <message>
        <source>Auditing…</source>
        <translation>Wird geprüft …</translation>
    </message>
</context>
<context>
    <name>epilogue::RecruitTab</name>
    <message>
        <source>Write All Sheets…</source>
        <translation>Alle Bögen schreiben …</translation>
    </message>
    <message>
        <source>Start a New Participant…</source>
        <translation>Neue Person starten …</translation>
    </message>
    <message>
        <source>Add Participants…</source>
        <translation>Personen hinzufügen …</translation>
    </message>
    <message>
        <source>Collect Answers…</source>
        <translation>Antworten einsammeln …</translation>
    </message>
    <message>
        <source>By one link</source>
        <translation>Über einen Link</translation>
    </message>
    <message>
        <source>At this computer</source>
        <translation>An diesem Computer</translation>
    </message>
    <message>
        <source>The window then shows nothing but their trials.</source>
        <translation>Das Fenster zeigt dann nichts als ihre Durchgänge.</translation>
    </message>
    <message>
        <source>By sheets</source>
        <translation>Über Bögen</translation>
    </message>
    <message>
        <source>Each gets a web page that works offline, and sends a file back.</source>
        <translation>Jede Person bekommt eine Webseite, die offline funktioniert, und schickt eine Datei zurück.</translation>
    </message>
    <message>
        <source>Enrolled in all: %L1. Midway: %L2. Answered every trial: %L3.</source>
        <translation>Insgesamt aufgenommen: %L1. Mittendrin: %L2. Alles beantwortet: %L3.</translation>
    </message>
    <message>
        <source>All items are given out, so the link says that the study is full.</source>
        <translation>Alle Aufgaben sind vergeben, daher meldet der Link, dass die Studie voll ist.</translation>
    </message>
    <message>
        <source>Add Participants</source>
        <translation>Personen hinzufügen</translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation>Wie &amp;viele:</translation>
    </message>
    <message>
        <source>Write All Sheets</source>
        <translation>Alle Bögen schreiben</translation>
    </message>
    <message>
        <source>Writing sheets</source>
        <translation>Bögen werden geschrieben</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln sheet(s) to %1.</source>
        <translation>
            <numerusform>%Ln Bogen nach %1 geschrieben.</numerusform>
            <numerusform>%Ln Bögen nach %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Collect Answers</source>
        <translation>Antworten einsammeln</translation>
    </message>
    <message>
        <source>Answers (*.json *.csv *.tsv *.txt);;All files (*)</source>
        <translation>Antworten (*.json *.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>epilogue::RelianceTab</name>
    <message>
        <source>Mean effect of removing it, in log-odds, with its 95% interval</source>
        <translation>Mittlere Wirkung des Entfernens in Logits, mit 95-%-Intervall</translation>
    </message>
    <message>
        <source>Reliance by sentence position</source>
        <translation>Abhängigkeit nach Satzposition</translation>
    </message>
    <message>
        <source>The words that matter most</source>
        <translation>Die wichtigsten Wörter</translation>
    </message>
    <message>
        <source>Size of the sample</source>
        <translation>Größe der Stichprobe</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Up to %L1 items</source>
        <translation>Bis zu %L1 Aufgaben</translation>
    </message>
    <message>
        <source>All items</source>
        <translation>Alle Aufgaben</translation>
    </message>
    <message>
        <source>%1 (odds %2; n = %3)</source>
        <translation>%1 (Chancen %2; n = %3)</translation>
    </message>
    <message>
        <source>Items whose plot has “%1”</source>
        <translation>Aufgaben mit „%1“ in der Handlung</translation>
    </message>
    <message>
        <source>Measuring what the run leans on</source>
        <translation>Es wird gemessen, worauf sich der Lauf stützt</translation>
    </message>
    <message>
        <source>Effect: how far removing a word moves the log-odds, either way. Helps by: how far having the word moves them towards the right ending. Means over few items are rough.</source>
        <translation>Wirkung: wie weit das Entfernen eines Wortes die Log-Odds verschiebt, gleich wohin. Hilft um: wie weit das vorhandene Wort sie zum richtigen Ende verschiebt. Mittel über wenige Aufgaben sind grob.</translation>
    </message>
    <message>
        <source>Nothing to measure</source>
        <translation>Nichts zu messen</translation>
    </message>
    <message>
        <source>Choose a run that has ended and sees the plot, and items with answers.</source>
        <translation>Wählen Sie einen beendeten Lauf, der die Handlung sieht, und Aufgaben mit Antworten.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Wird gemessen …</translation>
    </message>
    <message>
        <source>Which sentences and words does this run lean on?</source>
        <translation>Auf welche Sätze und Wörter stützt sich dieser Lauf?</translation>
    </message>
    <message>
        <source>Each sentence and word of the plots is removed in turn, and the items are scored again.</source>
        <translation>Jeder Satz und jedes Wort der Handlungen wird der Reihe nach entfernt, und die Aufgaben werden neu bewertet.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>No word stands out</source>
        <translation>Kein Wort fällt auf</translation>
    </message>
    <message>
        <source>None that is in three or more of these plots moves the odds by 5% on average.</source>
        <translation>Keines, das in mindestens drei dieser Handlungen steht, ändert die Chancen im Mittel um 5 %.</translation>
    </message>
    <message>
        <source>Largest effect first</source>
        <translation>Größte Wirkung zuerst</translation>
    </message>
</context>
<context>
    <name>epilogue::RepairPage</name>
    <message>
        <source>Dataset</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>Veröffentlichen …</translation>
    </message>
    <message>
        <source>Steps of a repair</source>
        <translation>Schritte einer Reparatur</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Before and After</source>
        <translation>Vorher und nachher</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Verwerfen …</translation>
    </message>
    <message>
        <source>Discard the whole draft?</source>
        <translation>Den ganzen Entwurf verwerfen?</translation>
    </message>
    <message>
        <source>Undo brings it back, until you choose another dataset or close the project.</source>
        <translation>Rückgängig holt ihn zurück, bis Sie einen anderen Datensatz wählen oder das Projekt schließen.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Save Version…</source>
        <translation>Version speichern …</translation>
    </message>
    <message>
        <source>This page mends the items that the audit finds, saves them as a new version, and checks that it is better.</source>
        <translation>Diese Seite bessert die Aufgaben aus, die die Prüfung findet, speichert sie als neue Version und prüft, ob diese besser ist.</translation>
    </message>
    <message>
        <source>Nothing to repair yet</source>
        <translation>Noch nichts zu reparieren</translation>
    </message>
    <message>
        <source>Import Stories…</source>
        <translation>Geschichten importieren …</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet …</translation>
    </message>
    <message numerus="yes">
        <source>The draft has %Ln item(s), and is on disk.</source>
        <translation>
            <numerusform>Der Entwurf hat %Ln Aufgabe und ist gespeichert.</numerusform>
            <numerusform>Der Entwurf hat %Ln Aufgaben und ist gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Writing the draft…</source>
        <translation>Der Entwurf wird geschrieben …</translation>
    </message>
    <message>
        <source>Too few items have an answer for a probe to judge their endings.</source>
        <translation>Zu wenige Aufgaben haben eine Lösung, als dass eine Sonde ihre Enden beurteilen könnte.</translation>
    </message>
    <message>
        <source>The style probe gets %1 from the endings alone, where chance is %2.</source>
        <translation>Die Stil-Sonde erreicht %1 aus den Enden allein, der Zufall liegt bei %2.</translation>
    </message>
    <message>
        <source>The style probe goes from %1 to %2 with this draft. Saving retrains it, which is the real test.</source>
        <translation>Die Stil-Sonde geht mit diesem Entwurf von %1 auf %2. Speichern trainiert sie neu, und erst das ist der echte Test.</translation>
    </message>
    <message>
        <source>Item %L1 is not finished. %2</source>
        <translation>Aufgabe %L1 ist nicht fertig. %2</translation>
    </message>
    <message>
        <source>Save as a Version</source>
        <translation>Als Version speichern</translation>
    </message>
    <message>
        <source>Where to Make the Release’s Folder</source>
        <translation>Wo der Ordner der Veröffentlichung entstehen soll</translation>
    </message>
    <message>
        <source>Releasing %1</source>
        <translation>%1 wird veröffentlicht</translation>
    </message>
</context>
<context>
    <name>epilogue::RepairSession</name>
    <message>
        <source>Preparing %1 for repair</source>
        <translation>%1 wird zur Reparatur vorbereitet</translation>
    </message>
</context>
<context>
    <name>epilogue::ResultsPage</name>
    <message>
        <source>Views of the results</source>
        <translation>Ansichten der Ergebnisse</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Published figures</source>
        <translation>Veröffentlichte Zahlen</translation>
    </message>
    <message>
        <source>Import Predictions…</source>
        <translation>Vorhersagen importieren …</translation>
    </message>
    <message>
        <source>Reproduce the Papers…</source>
        <translation>Artikel reproduzieren …</translation>
    </message>
    <message>
        <source>Save Report…</source>
        <translation>Bericht speichern …</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Kontrollen</translation>
    </message>
    <message>
        <source>Data Map</source>
        <translation>Datenkarte</translation>
    </message>
    <message>
        <source>By Field</source>
        <translation>Nach Feld</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Veröffentlicht</translation>
    </message>
    <message>
        <source>Comparing the systems on %1</source>
        <translation>Vergleiche die Systeme auf %1</translation>
    </message>
    <message>
        <source>This page compares every run, rule, study and imported prediction on the same items.</source>
        <translation>Diese Seite vergleicht alle Läufe, Regeln, Studien und importierten Vorhersagen auf denselben Aufgaben.</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Noch keine Ergebnisse</translation>
    </message>
    <message>
        <source>These items have no answers</source>
        <translation>Diese Aufgaben haben keine Lösungen</translation>
    </message>
    <message>
        <source>A hollow mark is held out, or has a warning.</source>
        <translation>Eine hohle Marke ist zurückgehalten oder hat eine Warnung.</translation>
    </message>
    <message>
        <source>Import Stories…</source>
        <translation>Geschichten importieren …</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft …</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>Nicht verglichen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Systems are compared on items whose right ending is known.</source>
        <translation>Systeme werden auf Aufgaben verglichen, deren richtiges Ende bekannt ist.</translation>
    </message>
    <message>
        <source>Show Items with Answers</source>
        <translation>Aufgaben mit Lösung zeigen</translation>
    </message>
    <message>
        <source>Predictions for %1</source>
        <translation>Vorhersagen für %1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>epilogue::RuleDialog</name>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>What to count</source>
        <translation>Was gezählt wird</translation>
    </message>
    <message>
        <source>Preference</source>
        <translation>Vorliebe</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Words or phrases</source>
        <translation>Wörter oder Phrasen</translation>
    </message>
    <message>
        <source>A regular expression</source>
        <translation>Ein regulärer Ausdruck</translation>
    </message>
    <message>
        <source>A count</source>
        <translation>Eine Anzahl</translation>
    </message>
    <message>
        <source>The ending with fewer</source>
        <translation>Das Ende mit weniger</translation>
    </message>
    <message>
        <source>The ending with more</source>
        <translation>Das Ende mit mehr</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Art</translation>
    </message>
    <message>
        <source>&amp;Look for</source>
        <translation>&amp;Suchen nach</translation>
    </message>
    <message>
        <source>&amp;Count</source>
        <translation>&amp;Zählen</translation>
    </message>
    <message>
        <source>&amp;Prefer</source>
        <translation>&amp;Bevorzugen</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>More %1</source>
        <translation>Mehr %1</translation>
    </message>
    <message>
        <source>Fewer %1</source>
        <translation>Weniger %1</translation>
    </message>
    <message>
        <source>hated, decided to, instead</source>
        <translation>hated, decided to, instead</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>Der Name „%1“ ist vergeben.</translation>
    </message>
    <message>
        <source>It tells no item’s endings apart.</source>
        <translation>Sie unterscheidet bei keiner Aufgabe die Enden.</translation>
    </message>
    <message>
        <source>Applies to %1 of the items.
Overall: %2
Where it applies: %3</source>
        <translation>Greift bei %1 der Aufgaben.
Insgesamt: %2
Wo sie greift: %3</translation>
    </message>
</context>
<context>
    <name>epilogue::RuleSourcesBar</name>
    <message>
        <source>Sentiment analyser</source>
        <translation>Stimmungsanalysator</translation>
    </message>
    <message>
        <source>Corpus for the trigram rules</source>
        <translation>Korpus für die Trigramm-Regeln</translation>
    </message>
    <message>
        <source>Sentiment</source>
        <translation>Stimmung</translation>
    </message>
    <message>
        <source>Trigrams from</source>
        <translation>Trigramme aus</translation>
    </message>
    <message>
        <source>VADER lexicon</source>
        <translation>VADER-Lexikon</translation>
    </message>
    <message>
        <source>Pretrained DistilBERT…</source>
        <translation>Vortrainiertes DistilBERT …</translation>
    </message>
    <message>
        <source>Train on the Sentiment Treebank…</source>
        <translation>Auf der Sentiment Treebank trainieren …</translation>
    </message>
    <message>
        <source>No corpus</source>
        <translation>Kein Korpus</translation>
    </message>
    <message>
        <source>Import a corpus for these</source>
        <translation>Dafür ein Korpus importieren</translation>
    </message>
    <message>
        <source>Adding a sentiment analyser</source>
        <translation>Ein Stimmungsanalysator wird hinzugefügt</translation>
    </message>
    <message>
        <source>Step 1 of 2: Stanford Sentiment Treebank Files</source>
        <translation>Schritt 1 von 2: Dateien der Stanford Sentiment Treebank</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Step 2 of 2: Word Vectors</source>
        <translation>Schritt 2 von 2: Wortvektoren</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>Training a sentiment analyser</source>
        <translation>Ein Stimmungsanalysator wird trainiert</translation>
    </message>
</context>
<context>
    <name>epilogue::RulesTab</name>
    <message>
        <source>Rule or probe</source>
        <translation>Regel oder Sonde</translation>
    </message>
    <message>
        <source>Applies</source>
        <translation>Greift</translation>
    </message>
    <message>
        <source>The share of items whose endings it tells apart.</source>
        <translation>Der Anteil der Aufgaben, deren Enden sie unterscheidet.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>On all items, with its 95% interval. A tie earns its share.</source>
        <translation>Auf allen Aufgaben, mit 95-%-Intervall. Ein Gleichstand zählt anteilig.</translation>
    </message>
    <message>
        <source>Where it applies</source>
        <translation>Wo sie greift</translation>
    </message>
    <message>
        <source>Of its lead over guessing, corrected for all that the audit tried. Every rule is also tried reversed.</source>
        <translation>Für ihren Vorsprung vor dem Raten, korrigiert für alles, was die Prüfung versuchte. Jede Regel wird auch umgekehrt versucht.</translation>
    </message>
    <message>
        <source>ρ with run</source>
        <translation>ρ mit Lauf</translation>
    </message>
    <message>
        <source>Spearman’s correlation with the selected run’s scores, over all endings.</source>
        <translation>Spearmans Korrelation mit den Werten des gewählten Laufs, über alle Enden.</translation>
    </message>
    <message>
        <source>%1 (sees the plot)</source>
        <translation>%1 (sieht die Handlung)</translation>
    </message>
    <message>
        <source>Rules and probes</source>
        <translation>Regeln und Sonden</translation>
    </message>
    <message>
        <source>A grey mark is not shown to beat guessing.</source>
        <translation>Eine graue Marke schlägt das Raten nicht nachweislich.</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten …</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen …</translation>
    </message>
    <message>
        <source>New Rule…</source>
        <translation>Neue Regel …</translation>
    </message>
    <message>
        <source>Word Lists…</source>
        <translation>Wortlisten …</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>Delete the rule “%1”?</source>
        <translation>Die Regel „%1“ löschen?</translation>
    </message>
    <message>
        <source>Slices that were saved from it stay.</source>
        <translation>Daraus gespeicherte Ausschnitte bleiben.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>epilogue::RunCharts</name>
    <message>
        <source>Curves to show</source>
        <translation>Gezeigte Kurven</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>Trainingsverlust</translation>
    </message>
    <message>
        <source>Held-out accuracy (%)</source>
        <translation>Zurückgehalten (%)</translation>
    </message>
    <message>
        <source>Held-out accuracy</source>
        <translation>Zurückgehaltene Genauigkeit</translation>
    </message>
    <message>
        <source>Mean and range of folds</source>
        <translation>Mittel und Spanne der Folds</translation>
    </message>
    <message>
        <source>Mean and range of seeds</source>
        <translation>Mittel und Spanne der Seeds</translation>
    </message>
    <message>
        <source>Each fold</source>
        <translation>Jeder Fold</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, Seed %2</translation>
    </message>
    <message>
        <source>Smoothed over a %L1-epoch window.</source>
        <translation>Geglättet; Fenster in Epochen: %L1.</translation>
    </message>
    <message>
        <source>Faint: #%1, raw.</source>
        <translation>Blass: #%1, roh.</translation>
    </message>
    <message>
        <source>Ring: the epoch that the fold kept.</source>
        <translation>Ring: die Epoche, die der Fold behielt.</translation>
    </message>
    <message>
        <source>Ring: the epoch that a run’s best fold kept.</source>
        <translation>Ring: die Epoche, die der beste Fold eines Laufs behielt.</translation>
    </message>
    <message>
        <source>There are no curves, since nothing is trained.</source>
        <translation>Es gibt keine Kurven, da nichts trainiert wird.</translation>
    </message>
    <message>
        <source>Curves appear here once training begins.</source>
        <translation>Kurven erscheinen hier, sobald das Training beginnt.</translation>
    </message>
    <message>
        <source>There are too few measurements for a curve.</source>
        <translation>Für eine Kurve gibt es zu wenige Messungen.</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>Zufall</translation>
    </message>
</context>
<context>
    <name>epilogue::RunDetails</name>
    <message>
        <source>It belongs to sweep %1, which scores only its best setting on the test set.</source>
        <translation>Er gehört zu Suche %1, die nur ihre beste Einstellung auf der Testmenge bewertet.</translation>
    </message>
    <message>
        <source>Copy its command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>items</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>mistakes</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Slurm job %1</source>
        <translation>Slurm-Job %1</translation>
    </message>
    <message>
        <source>Slurm job %1 on %2</source>
        <translation>Slurm-Job %1 auf %2</translation>
    </message>
    <message>
        <source>best: fold %1, epoch %2</source>
        <translation>am besten: Fold %1, Epoche %2</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
</context>
<context>
    <name>epilogue::RunLauncher</name>
    <message>
        <source>Send the items to a server?</source>
        <translation>Die Aufgaben an einen Server senden?</translation>
    </message>
    <message>
        <source>Answers that the project has are not asked for again. Word maps and controls of these runs send more.</source>
        <translation>Antworten, die das Projekt hat, werden nicht erneut erfragt. Wortkarten und Kontrollen dieser Läufe senden weitere.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Train Without It</source>
        <translation>Ohne trainieren</translation>
    </message>
    <message>
        <source>Kept in, they inflate the test accuracy, and the result is marked.</source>
        <translation>Bleiben sie drin, blähen sie die Testgenauigkeit auf, und das Ergebnis wird markiert.</translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Keep Them</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Sending to %1</source>
        <translation>Senden an %1</translation>
    </message>
</context>
<context>
    <name>epilogue::RunList</name>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Zurückgehalten</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Drop Weights</source>
        <translation>Gewichte verwerfen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Space adds a run to the charts, or takes it off.</source>
        <translation>Die Leertaste nimmt einen Lauf in die Diagramme auf oder heraus.</translation>
    </message>
    <message>
        <source>&amp;New Run…</source>
        <translation>&amp;Neuer Lauf …</translation>
    </message>
    <message>
        <source>Paused at %1%</source>
        <translation>Pausiert bei %1 %</translation>
    </message>
    <message>
        <source>Running, %1%</source>
        <translation>Läuft, %1 %</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Hält an</translation>
    </message>
    <message>
        <source>held out %1</source>
        <translation>zurückgehalten %1</translation>
    </message>
    <message>
        <source>test %1 ⚠ leak</source>
        <translation>Test %1 ⚠ Leck</translation>
    </message>
    <message>
        <source>test %1</source>
        <translation>Test %1</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>%1 is under way on %2, and cannot be stopped from here.</source>
        <translation>%1 läuft auf %2 und kann von hier aus nicht angehalten werden.</translation>
    </message>
    <message>
        <source>If you know that its program there has ended, mark it as interrupted. It can then be resumed or deleted.</source>
        <translation>Wenn Sie wissen, dass sein Programm dort beendet ist, markieren Sie ihn als unterbrochen. Dann lässt er sich fortsetzen oder löschen.</translation>
    </message>
    <message>
        <source>Mark as Interrupted</source>
        <translation>Als unterbrochen markieren</translation>
    </message>
    <message>
        <source>Rename Run</source>
        <translation>Lauf umbenennen</translation>
    </message>
    <message>
        <source>Drop %1 of weights?</source>
        <translation>%1 an Gewichten verwerfen?</translation>
    </message>
    <message>
        <source>Curves, predictions and accuracies stay. Nothing new can then be scored or explained.</source>
        <translation>Kurven, Vorhersagen und Genauigkeiten bleiben. Neues lässt sich dann nicht mehr bewerten oder erklären.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>%1 löschen?</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n run(s)?</source>
        <translation>
            <numerusform>%n Lauf löschen?</numerusform>
            <numerusform>%n Läufe löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Curves, weights and predictions go too. This cannot be undone.</source>
        <translation>Kurven, Gewichte und Vorhersagen verschwinden mit. Das lässt sich nicht rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>epilogue::RunScheduler</name>
    <message>
        <source>Testing the best of sweep %1</source>
        <translation>Test der Besten aus Suche %1</translation>
    </message>
</context>
<context>
    <name>epilogue::ScoringPrompt</name>
    <message>
        <source>This run has not scored this dataset. Each scoring is logged.</source>
        <translation>Dieser Lauf hat diesen Datensatz nicht bewertet. Jede Bewertung wird protokolliert.</translation>
    </message>
    <message>
        <source>Score It</source>
        <translation>Bewerten</translation>
    </message>
    <message numerus="yes">
        <source>This run has not scored the %Ln item(s) that this version changed.</source>
        <translation>
            <numerusform>Dieser Lauf hat die %Ln Aufgabe, die diese Version geändert hat, nicht bewertet.</numerusform>
            <numerusform>Dieser Lauf hat die %Ln Aufgaben, die diese Version geändert hat, nicht bewertet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Scoring %1</source>
        <translation>%1 wird bewertet</translation>
    </message>
</context>
<context>
    <name>epilogue::SelectionBar</name>
    <message>
        <source>Dataset</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Ausschnitt</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keiner</translation>
    </message>
    <message>
        <source>None trained yet</source>
        <translation>Noch keiner trainiert</translation>
    </message>
    <message>
        <source>All items</source>
        <translation>Alle Aufgaben</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>epilogue::SentenceGrid</name>
    <message>
        <source>Sentence %1 changes the odds of ending %2: %3.</source>
        <translation>Satz %1 ändert die Chancen von Ende %2: %3.</translation>
    </message>
    <message>
        <source>A column for each ending: by what factor each sentence changes its odds.</source>
        <translation>Eine Spalte je Ende: um welchen Faktor jeder Satz seine Chancen ändert.</translation>
    </message>
</context>
<context>
    <name>epilogue::SimilarBar</name>
    <message>
        <source>Search by meaning</source>
        <translation>Sinnsuche</translation>
    </message>
    <message>
        <source>Find Similar</source>
        <translation>Ähnliche finden</translation>
    </message>
    <message>
        <source>Unrank</source>
        <translation>Rangfolge aufheben</translation>
    </message>
    <message>
        <source>Rank the list by how close in meaning each story is to the current one.</source>
        <translation>Ordnet die Liste danach, wie nah jede Geschichte der aktuellen in der Bedeutung ist.</translation>
    </message>
    <message>
        <source>Describe a story, such as “someone overcomes a fear”, and press Enter.</source>
        <translation>Beschreiben Sie eine Geschichte, etwa „someone overcomes a fear“, und drücken Sie Enter.</translation>
    </message>
    <message>
        <source>Ranked by likeness to this item</source>
        <translation>Nach Ähnlichkeit mit dieser Aufgabe geordnet</translation>
    </message>
    <message>
        <source>Ranked by meaning</source>
        <translation>Nach Bedeutung geordnet</translation>
    </message>
    <message>
        <source>Cosine %L1 with row %L2</source>
        <translation>Kosinus %L1 mit Zeile %L2</translation>
    </message>
    <message>
        <source>Cosine %L1 with “%2”</source>
        <translation>Kosinus %L1 mit „%2“</translation>
    </message>
    <message>
        <source>Finding similar stories</source>
        <translation>Ähnliche Geschichten werden gesucht</translation>
    </message>
</context>
<context>
    <name>epilogue::SlurmBar</name>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>The jobs go on, and Epilogue keeps trying.</source>
        <translation>Die Jobs laufen weiter, und Epilogue versucht es erneut.</translation>
    </message>
    <message>
        <source>The jobs go on.</source>
        <translation>Die Jobs laufen weiter.</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) were at %1 when it was last asked. Connect to see how they stand, and to merge those that have ended.</source>
        <translation>
            <numerusform>%n Lauf war bei der letzten Anfrage bei %1. Verbinden Sie sich, um den Stand zu sehen und Beendetes zu übernehmen.</numerusform>
            <numerusform>%n Läufe waren bei der letzten Anfrage bei %1. Verbinden Sie sich, um den Stand zu sehen und Beendetes zu übernehmen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelling the jobs at %1, and fetching what they have learned…</source>
        <translation>Die Jobs bei %1 werden abgebrochen, und das Gelernte wird geholt …</translation>
    </message>
    <message>
        <source>%1 at %2: %3 running, %4 waiting. They go on if you close Epilogue.</source>
        <translation>%1 um %2: %3 laufen, %4 warten. Sie laufen weiter, wenn Sie Epilogue schließen.</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>Anfrage an %1 …</translation>
    </message>
</context>
<context>
    <name>epilogue::SlurmWatch</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>epilogue::StagesTab</name>
    <message>
        <source>Skip-thought step</source>
        <translation>Skip-Thought-Schritt</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>Kreuzentropie</translation>
    </message>
    <message>
        <source>Step of each layer</source>
        <translation>Schritt jeder Schicht</translation>
    </message>
    <message>
        <source>Squared error</source>
        <translation>Quadratischer Fehler</translation>
    </message>
    <message>
        <source>Step of the whole stack</source>
        <translation>Schritt des ganzen Stapels</translation>
    </message>
    <message>
        <source>Self-training step</source>
        <translation>Schritt des Selbsttrainings</translation>
    </message>
    <message>
        <source>KL divergence</source>
        <translation>KL-Divergenz</translation>
    </message>
    <message>
        <source>Changed cluster (%)</source>
        <translation>Cluster gewechselt (%)</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Schicht %1</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
</context>
<context>
    <name>epilogue::StandingsView</name>
    <message>
        <source>Reads the story</source>
        <translation>Liest die Geschichte</translation>
    </message>
    <message>
        <source>Endings only</source>
        <translation>Nur Enden</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Menschen</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation>Wird bewertet …</translation>
    </message>
    <message>
        <source>Score It</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Not scored on all of these items yet. Each scoring is logged.</source>
        <translation>Noch nicht auf all diesen Aufgaben bewertet. Jede Bewertung wird protokolliert.</translation>
    </message>
    <message>
        <source>Scoring %1</source>
        <translation>%1 wird bewertet</translation>
    </message>
</context>
<context>
    <name>epilogue::StoriesPage</name>
    <message>
        <source>Items</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Save as Slice…</source>
        <translation>Als Ausschnitt …</translation>
    </message>
    <message>
        <source>Delete Slice…</source>
        <translation>Ausschnitt löschen …</translation>
    </message>
    <message>
        <source>Fix These</source>
        <translation>Diese reparieren</translation>
    </message>
    <message>
        <source>From the Stories page</source>
        <translation>Von der Seite Geschichten</translation>
    </message>
    <message>
        <source>Open in Attention</source>
        <translation>In Attention öffnen</translation>
    </message>
    <message>
        <source>No stories yet</source>
        <translation>Noch keine Geschichten</translation>
    </message>
    <message>
        <source>This page lists a dataset’s items, to search, filter, sort and save as slices.</source>
        <translation>Diese Seite listet die Aufgaben eines Datensatzes, zum Suchen, Filtern, Sortieren und Speichern als Ausschnitt.</translation>
    </message>
    <message>
        <source>Import Stories…</source>
        <translation>Geschichten importieren …</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln Aufgabe</numerusform>
            <numerusform>%Ln Aufgaben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln item(s)</source>
        <translation>
            <numerusform>%L1 von %Ln Aufgabe</numerusform>
            <numerusform>%L1 von %Ln Aufgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>No item matches</source>
        <translation>Keine Aufgabe passt</translation>
    </message>
    <message>
        <source>Copy the Selected Items’ Ids</source>
        <translation>IDs der gewählten Aufgaben kopieren</translation>
    </message>
    <message>
        <source>Words are matched whole. End one with * to match its beginning.</source>
        <translation>Wörter werden als Ganzes gesucht. Ein * am Ende sucht nach dem Anfang.</translation>
    </message>
    <message>
        <source>Clear the Filters</source>
        <translation>Filter leeren</translation>
    </message>
    <message>
        <source>%L1 of %L2 selected</source>
        <translation>%L1 von %L2 gewählt</translation>
    </message>
    <message>
        <source>Fix These %L1</source>
        <translation>Diese %L1 reparieren</translation>
    </message>
    <message numerus="yes">
        <source>Save %Ln item(s) as a slice</source>
        <translation>
            <numerusform>%Ln Aufgabe als Ausschnitt speichern</numerusform>
            <numerusform>%Ln Aufgaben als Ausschnitt speichern</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete the slice “%1”?</source>
        <translation>Den Ausschnitt „%1“ löschen?</translation>
    </message>
    <message>
        <source>Its items stay in the dataset.</source>
        <translation>Seine Aufgaben bleiben im Datensatz.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>epilogue::StoryDrafts</name>
    <message>
        <source>An edited story has a blank ending, so nothing was saved. Its plot is: %1</source>
        <translation>Eine bearbeitete Geschichte hat ein leeres Ende, daher wurde nichts gespeichert. Ihre Handlung lautet: %1</translation>
    </message>
    <message>
        <source>Edited on the Attention page</source>
        <translation>Auf der Seite Aufmerksamkeit bearbeitet</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n edited item(s) as “%1”.</source>
        <translation>
            <numerusform>%n bearbeitete Aufgabe als „%1“ gespeichert.</numerusform>
            <numerusform>%n bearbeitete Aufgaben als „%1“ gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the Edited Stories as a Dataset</source>
        <translation>Bearbeitete Geschichten als Datensatz speichern</translation>
    </message>
    <message>
        <source>edits</source>
        <translation>Änderungen</translation>
    </message>
</context>
<context>
    <name>epilogue::StoryPane</name>
    <message>
        <source>This story’s arc</source>
        <translation>Der Bogen dieser Geschichte</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>Geschichten</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Save as Slice…</source>
        <translation>Als Ausschnitt …</translation>
    </message>
    <message>
        <source>Fix These</source>
        <translation>Diese reparieren</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Choose a story on the map or in the list.</source>
        <translation>Wählen Sie eine Geschichte auf der Karte oder in der Liste.</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Firmness</source>
        <translation>Festigkeit</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>Arc: %1</source>
        <translation>Bogen: %1</translation>
    </message>
</context>
<context>
    <name>epilogue::StoryPanel</name>
    <message>
        <source>This story’s arc</source>
        <translation>Der Bogen dieser Geschichte</translation>
    </message>
    <message>
        <source>Such as rise and fall</source>
        <translation>Etwa Aufstieg und Fall</translation>
    </message>
    <message>
        <source>A new clustering can be seeded from the stories that you label.</source>
        <translation>Ein neues Clustering kann mit den Geschichten starten, die Sie markieren.</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Choose a story to see its clusters and its nearest neighbours.</source>
        <translation>Wählen Sie eine Geschichte, um ihre Cluster und nächsten Nachbarn zu sehen.</translation>
    </message>
    <message>
        <source>Where each ending puts it</source>
        <translation>Wohin jedes Ende sie bringt</translation>
    </message>
    <message>
        <source>Membership</source>
        <translation>Zugehörigkeit</translation>
    </message>
    <message>
        <source>Nearest stories</source>
        <translation>Nächste Geschichten</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>epilogue::StorySheet</name>
    <message>
        <source>Add an Ending</source>
        <translation>Ende hinzufügen</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Enden</translation>
    </message>
    <message>
        <source>Remove %1…</source>
        <translation>%1 entfernen …</translation>
    </message>
    <message>
        <source>The dataset stays as it is.</source>
        <translation>Der Datensatz bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>Remove %1 from the page?</source>
        <translation>%1 von der Seite entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Mark %1 as Right</source>
        <translation>%1 als richtig markieren</translation>
    </message>
</context>
<context>
    <name>epilogue::StoryTab</name>
    <message>
        <source>The story and its map</source>
        <translation>Die Geschichte und ihre Karte</translation>
    </message>
    <message>
        <source>Computing the map</source>
        <translation>Karte wird berechnet</translation>
    </message>
    <message>
        <source>Second run to compare with</source>
        <translation>Zweiter Lauf zum Vergleich</translation>
    </message>
    <message>
        <source>Back to the Original</source>
        <translation>Zurück zum Original</translation>
    </message>
    <message>
        <source>Save Edits…</source>
        <translation>Änderungen speichern …</translation>
    </message>
    <message>
        <source>Ending to compare</source>
        <translation>Zu vergleichendes Ende</translation>
    </message>
    <message>
        <source>This story cannot be scored. %1</source>
        <translation>Diese Geschichte lässt sich nicht bewerten. %1</translation>
    </message>
    <message>
        <source>New Story</source>
        <translation>Neue Geschichte</translation>
    </message>
    <message>
        <source>Score a story of your own. Edits never change the dataset.</source>
        <translation>Bewerten Sie eine eigene Geschichte. Änderungen berühren nie den Datensatz.</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Enden</translation>
    </message>
    <message>
        <source>Pin a second run</source>
        <translation>Zweiter Lauf</translation>
    </message>
    <message>
        <source>Discard your edit of this item?</source>
        <translation>Ihre Änderung an dieser Aufgabe verwerfen?</translation>
    </message>
    <message>
        <source>The page goes back to the item as the dataset has it.</source>
        <translation>Die Seite zeigt die Aufgabe wieder so, wie sie im Datensatz steht.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Back to the Dataset</source>
        <translation>Zurück zum Datensatz</translation>
    </message>
    <message numerus="yes">
        <source>%n edited item(s) kept</source>
        <translation>
            <numerusform>%n Änderung behalten</numerusform>
            <numerusform>%n Änderungen behalten</numerusform>
        </translation>
    </message>
    <message>
        <source>The story is scored as soon as each card has an ending.</source>
        <translation>Die Geschichte wird bewertet, sobald jedes Feld ein Ende enthält.</translation>
    </message>
</context>
<context>
    <name>epilogue::StudyPage</name>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Which answers</source>
        <translation>Welche Antworten</translation>
    </message>
    <message>
        <source>Parts of the study</source>
        <translation>Teile der Studie</translation>
    </message>
    <message>
        <source>Planned answers that are in</source>
        <translation>Geplante Antworten, die vorliegen</translation>
    </message>
    <message>
        <source>Before the plot</source>
        <translation>Vor der Handlung</translation>
    </message>
    <message>
        <source>After the plot</source>
        <translation>Nach der Handlung</translation>
    </message>
    <message>
        <source>Against Systems</source>
        <translation>Gegen Systeme</translation>
    </message>
    <message>
        <source>New Study…</source>
        <translation>Neue Studie …</translation>
    </message>
    <message>
        <source>Import Answers…</source>
        <translation>Antworten importieren …</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen …</translation>
    </message>
    <message>
        <source>Import Answers That Were Collected Elsewhere…</source>
        <translation>Anderswo erhobene Antworten importieren …</translation>
    </message>
    <message>
        <source>Change the Design…</source>
        <translation>Entwurf ändern …</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>The design</source>
        <translation>Der Entwurf</translation>
    </message>
    <message>
        <source>1 Design</source>
        <translation>1 Entwurf</translation>
    </message>
    <message>
        <source>2 Preview</source>
        <translation>2 Vorschau</translation>
    </message>
    <message>
        <source>3 Recruit</source>
        <translation>3 Anwerben</translation>
    </message>
    <message>
        <source>4 Review People</source>
        <translation>4 Personen prüfen</translation>
    </message>
    <message>
        <source>Review Items</source>
        <translation>Aufgaben prüfen</translation>
    </message>
    <message>
        <source>5 Results</source>
        <translation>5 Ergebnisse</translation>
    </message>
    <message>
        <source>Answers to “%1”: a Table of Item, Person and Choice</source>
        <translation>Antworten zu „%1“: eine Tabelle aus Aufgabe, Person und Wahl</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>What did these people see of “%1”?</source>
        <translation>Was haben diese Personen von „%1“ gesehen?</translation>
    </message>
    <message>
        <source>That is the selected dataset. Another can be chosen on the Project page.</source>
        <translation>Das ist der ausgewählte Datensatz. Einen anderen wählen Sie auf der Seite Projekt.</translation>
    </message>
    <message>
        <source>Ask people to choose endings without the plot, here or remotely, and compare them with models and rules on the same items.</source>
        <translation>Lassen Sie Menschen Enden ohne die Handlung wählen, hier oder aus der Ferne, und vergleichen Sie sie auf denselben Aufgaben mit Modellen und Regeln.</translation>
    </message>
    <message>
        <source>No study yet</source>
        <translation>Noch keine Studie</translation>
    </message>
    <message>
        <source>Design a Study…</source>
        <translation>Studie entwerfen …</translation>
    </message>
    <message>
        <source>A study needs items with answers</source>
        <translation>Eine Studie braucht Aufgaben mit Lösungen</translation>
    </message>
    <message>
        <source>Import Stories…</source>
        <translation>Geschichten importieren …</translation>
    </message>
    <message>
        <source>People get %1.</source>
        <translation>Menschen erreichen %1.</translation>
    </message>
    <message>
        <source>No answers yet.</source>
        <translation>Noch keine Antworten.</translation>
    </message>
    <message numerus="yes">
        <source>%1, on %Ln item(s) of %2. Of these, %3 have the planned answers (%4).</source>
        <translation>
            <numerusform>%1, auf %Ln Aufgabe von %2. Davon haben %3 die geplanten Antworten (%4).</numerusform>
            <numerusform>%1, auf %Ln Aufgaben von %2. Davon haben %3 die geplanten Antworten (%4).</numerusform>
        </translation>
    </message>
    <message>
        <source>Instructions: %1</source>
        <translation>Anleitung: %1</translation>
    </message>
    <message>
        <source>No consent is asked for.</source>
        <translation>Es wird keine Einwilligung erbeten.</translation>
    </message>
    <message>
        <source>Consent: %1</source>
        <translation>Einwilligung: %1</translation>
    </message>
    <message>
        <source>Study %1</source>
        <translation>Studie %1</translation>
    </message>
    <message numerus="yes">
        <source>Delete “%1” and its %Ln answer(s)?</source>
        <translation>
            <numerusform>„%1“ mit %Ln Antwort löschen?</numerusform>
            <numerusform>„%1“ mit %Ln Antworten löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Export All Answers</source>
        <translation>Alle Antworten exportieren</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln answer(s) to %1.</source>
        <translation>
            <numerusform>%Ln Antwort in %1 geschrieben.</numerusform>
            <numerusform>%Ln Antworten in %1 geschrieben.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>epilogue::SuggestionList</name>
    <message>
        <source>Suggested rewrites</source>
        <translation>Vorgeschlagene Fassungen</translation>
    </message>
    <message>
        <source>Dismiss the Suggestions</source>
        <translation>Vorschläge schließen</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>Endpunkt</translation>
    </message>
    <message>
        <source>Its model</source>
        <translation>Sein Modell</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Suggest Rewrites</source>
        <translation>Fassungen vorschlagen</translation>
    </message>
    <message>
        <source>Each item that you ask about is sent to this OpenAI-compatible server. A key is read from EPILOGUE_API_KEY. An item that takes a suggestion is marked as model-written.</source>
        <translation>Jede Aufgabe, zu der Sie fragen, wird an diesen OpenAI-kompatiblen Server gesendet. Ein Schlüssel wird aus EPILOGUE_API_KEY gelesen. Eine Aufgabe, die einen Vorschlag übernimmt, wird als von einem Modell geschrieben markiert.</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>%1 wird gefragt …</translation>
    </message>
    <message>
        <source>Asking for rewrites</source>
        <translation>Fassungen werden erfragt</translation>
    </message>
    <message>
        <source>The model wrote nothing new. Ask again for another try.</source>
        <translation>Das Modell hat nichts Neues geschrieben. Fragen Sie erneut für einen weiteren Versuch.</translation>
    </message>
    <message>
        <source>Model-written for ending %1, with what the probe would give the right ending. Check that the answer still holds. Enter takes one.</source>
        <translation>Von einem Modell für Ende %1 geschrieben, mit dem Wert, den die Sonde dem richtigen Ende gäbe. Prüfen Sie, ob die Lösung noch stimmt. Eingabe übernimmt einen Vorschlag.</translation>
    </message>
    <message>
        <source>%1%  %2</source>
        <translation>%1 %  %2</translation>
    </message>
</context>
<context>
    <name>epilogue::SweepFields</name>
    <message>
        <source>Try several values of an option</source>
        <translation>Mehrere Werte einer Option probieren</translation>
    </message>
    <message>
        <source>Try several values of…</source>
        <translation>Mehrere Werte probieren für …</translation>
    </message>
    <message>
        <source>Makes a sweep: a run for each combination and seed. The held-out folds choose the best setting, and only that is scored on the test set.</source>
        <translation>Ergibt eine Suche: einen Lauf je Kombination und Seed. Die zurückgehaltenen Folds wählen die beste Einstellung, und nur diese wird auf der Testmenge bewertet.</translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation>Werte für %1</translation>
    </message>
    <message>
        <source>Each is %1.</source>
        <translation>Jeder ist %1.</translation>
    </message>
    <message>
        <source>Take only one value of %1</source>
        <translation>Nur einen Wert für %1 nehmen</translation>
    </message>
</context>
<context>
    <name>epilogue::SweepPlot</name>
    <message>
        <source>Held out (%)</source>
        <translation>Zurückgehalten (%)</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>Genauigkeit (%)</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Dot: a setting. Whiskers: its seeds. Band: the best one’s 95% interval.</source>
        <translation>Punkt: eine Einstellung. Striche: ihre Seeds. Band: das 95-%-Intervall der besten.</translation>
    </message>
</context>
<context>
    <name>epilogue::SweepTab</name>
    <message>
        <source>Sweep</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Accuracy against each option</source>
        <translation>Genauigkeit je Option</translation>
    </message>
    <message>
        <source>Show Curves</source>
        <translation>Kurven zeigen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Test the Best</source>
        <translation>Beste testen</translation>
    </message>
    <message numerus="yes">
        <source>Choose without the %n unfinished run(s)?</source>
        <translation>
            <numerusform>Ohne den %n unbeendeten Lauf wählen?</numerusform>
            <numerusform>Ohne die %n unbeendeten Läufe wählen?</numerusform>
        </translation>
    </message>
    <message>
        <source>A sweep sends only one setting to the test set. The choice stays, even if another setting does better later.</source>
        <translation>Eine Suche schickt nur eine Einstellung auf die Testmenge. Die Wahl bleibt, auch wenn später eine andere besser abschneidet.</translation>
    </message>
    <message>
        <source>No sweeps yet</source>
        <translation>Noch keine Parametersuche</translation>
    </message>
    <message>
        <source>Choose an option under “Try several values of…” in New Run. The held-out folds pick the best setting, and only that one is scored on the test set.</source>
        <translation>Wählen Sie in „Neuer Lauf“ unter „Mehrere Werte probieren für …“ eine Option. Die zurückgehaltenen Folds wählen die beste Einstellung, und nur diese wird auf der Testmenge bewertet.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
</context>
<context>
    <name>epilogue::ThemeAccuracyTab</name>
    <message>
        <source>No accuracies to show</source>
        <translation>Keine Genauigkeiten zu zeigen</translation>
    </message>
    <message>
        <source>Choose a dataset with answers under Show, to see in which themes its endings give most away.</source>
        <translation>Wählen Sie oben einen Datensatz mit Antworten, um zu sehen, in welchen Themen seine Enden am meisten verraten.</translation>
    </message>
    <message>
        <source>The systems are not scored yet</source>
        <translation>Die Systeme sind noch nicht bewertet</translation>
    </message>
    <message>
        <source>That takes a moment, unless it was stopped.</source>
        <translation>Das dauert einen Moment, sofern es nicht gestoppt wurde.</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Erneut starten</translation>
    </message>
    <message>
        <source>theme</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>subtheme</source>
        <translation>Unterthema</translation>
    </message>
    <message>
        <source>No item of this theme has an answer.</source>
        <translation>Keine Aufgabe dieses Themas hat eine Antwort.</translation>
    </message>
</context>
<context>
    <name>epilogue::ThemeArcsTab</name>
    <message>
        <source>Arcs by theme</source>
        <translation>Bögen je Thema</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Per cent of each theme’s stories. Blue ▲ is reliably more than in the other themes, and orange ▼ less, corrected for the number of cells. Choose a cell to list its stories.</source>
        <translation>Prozent der Geschichten jedes Themas. Blau ▲ ist verlässlich mehr als in den anderen Themen, Orange ▼ weniger, korrigiert für die Zahl der Zellen. Eine Zelle listet ihre Geschichten.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stories. In the other themes: %1.</source>
        <translation>
            <numerusform>%Ln Geschichte. In den anderen Themen: %1.</numerusform>
            <numerusform>%Ln Geschichten. In den anderen Themen: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>epilogue::ThemePanel</name>
    <message>
        <source>Themes</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Map It by Itself</source>
        <translation>Einzeln kartieren</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>Anz.</translation>
    </message>
    <message>
        <source>Stab.</source>
        <translation>Stab.</translation>
    </message>
    <message>
        <source>Stability: how alike the theme comes out from random halves of its parent’s stories, from 0 to 1. Under 0.6 it is doubtful, and marked.</source>
        <translation>Stabilität: wie ähnlich das Thema aus zufälligen Hälften der Geschichten seines Oberthemas hervorgeht, von 0 bis 1. Unter 0,6 ist es zweifelhaft und markiert.</translation>
    </message>
    <message>
        <source>Name it</source>
        <translation>Benennen</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Notiz hinzufügen</translation>
    </message>
    <message>
        <source>Saves the theme as a slice, and makes an atlas of that.</source>
        <translation>Speichert das Thema als Ausschnitt und erstellt davon einen Atlas.</translation>
    </message>
    <message>
        <source>All stories</source>
        <translation>Alle Geschichten</translation>
    </message>
    <message>
        <source>Choose a theme to look into it. “?” marks a stability under 0.6.</source>
        <translation>Wählen Sie ein Thema, um hineinzusehen. „?“ markiert eine Stabilität unter 0,6.</translation>
    </message>
</context>
<context>
    <name>epilogue::TrainForm</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>Trainieren auf</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>Testen auf</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Korpus</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Decides the folds and the initial weights.</source>
        <translation>Bestimmt die Folds und die Anfangsgewichte.</translation>
    </message>
    <message>
        <source>Queues one run for each of this many consecutive seeds.</source>
        <translation>Reiht je einen Lauf für so viele aufeinanderfolgende Seeds ein.</translation>
    </message>
    <message>
        <source>Also run it without the plot</source>
        <translation>Auch ohne die Handlung ausführen</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>How many runs train side by side on the CPU. They share the cores.</source>
        <translation>Wie viele Läufe nebeneinander auf der CPU trainieren. Sie teilen sich die Kerne.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>None with answers</source>
        <translation>Keiner mit Lösungen</translation>
    </message>
    <message>
        <source>Scored once, at the end, and logged. Choose settings by held-out accuracy.</source>
        <translation>Einmal am Ende bewertet und protokolliert. Wählen Sie Einstellungen nach der zurückgehaltenen Genauigkeit.</translation>
    </message>
    <message>
        <source>Queues its ending-only twin, with the same options and seed. Results shows the two side by side.</source>
        <translation>Reiht den Zwilling ein, der nur die Enden liest, mit denselben Optionen und demselben Seed. Die Ergebnisse zeigen beide nebeneinander.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>Ausführen auf</translation>
    </message>
    <message>
        <source>Preview of the prompt</source>
        <translation>Vorschau des Prompts</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Diesem Rechner</translation>
    </message>
    <message>
        <source>A Slurm cluster</source>
        <translation>Einem Slurm-Cluster</translation>
    </message>
    <message>
        <source>S&amp;tories</source>
        <translation>&amp;Geschichten</translation>
    </message>
    <message>
        <source>&amp;Train on</source>
        <translation>&amp;Training</translation>
    </message>
    <message>
        <source>T&amp;est on</source>
        <translation>T&amp;est</translation>
    </message>
    <message>
        <source>&amp;Corpus</source>
        <translation>&amp;Korpus</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Seeds to run</source>
        <translation>Anzahl Seeds</translation>
    </message>
    <message>
        <source>R&amp;un on</source>
        <translation>A&amp;usführen auf</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>Ge&amp;rät</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Runs at once</source>
        <translation>Gleichzeitig</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>I&amp;tems</source>
        <translation>Au&amp;fgaben</translation>
    </message>
    <message>
        <source>Also plac&amp;e</source>
        <translation>Auch &amp;einordnen</translation>
    </message>
    <message>
        <source>Run all four conditions</source>
        <translation>Alle vier Bedingungen</translation>
    </message>
    <message>
        <source>With the plot, without it, with another story’s, and with only the list of options. The first run’s details compare them.</source>
        <translation>Mit der Handlung, ohne sie, mit der einer anderen Geschichte und nur mit der Liste der Optionen. Die Details des ersten Laufs vergleichen sie.</translation>
    </message>
    <message>
        <source>The first item, with what is scored in ⟦ ⟧:</source>
        <translation>Die erste Aufgabe, das Bewertete in ⟦ ⟧:</translation>
    </message>
    <message numerus="yes">
        <source>Start a Sweep of %Ln Run(s)</source>
        <translation>
            <numerusform>Suche mit %Ln Lauf starten</numerusform>
            <numerusform>Suche mit %Ln Läufen starten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1 …</translation>
    </message>
    <message>
        <source>A GPU</source>
        <translation>Eine GPU</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
</context>
<context>
    <name>epilogue::TrainPage</name>
    <message>
        <source>New run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>Runs and sweeps</source>
        <translation>Läufe und Parametersuchen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>Parametersuchen</translation>
    </message>
    <message>
        <source>Train one model on the endings only, and one on the whole story. The gap between them is what the story adds.</source>
        <translation>Trainieren Sie ein Modell nur auf den Enden und eines auf der ganzen Geschichte. Der Abstand ist, was die Geschichte beiträgt.</translation>
    </message>
    <message>
        <source>New Run…</source>
        <translation>Neuer Lauf …</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>Noch keine Läufe</translation>
    </message>
    <message>
        <source>Nothing to train on yet</source>
        <translation>Noch nichts zum Trainieren</translation>
    </message>
    <message>
        <source>Training curves are drawn here. Models need items with answers.</source>
        <translation>Hier werden Trainingskurven gezeichnet. Modelle brauchen Aufgaben mit Lösungen.</translation>
    </message>
    <message>
        <source>Import Stories…</source>
        <translation>Geschichten importieren …</translation>
    </message>
</context>
<context>
    <name>epilogue::TrialView</name>
    <message>
        <source>Item</source>
        <translation>Aufgabe</translation>
    </message>
</context>
<context>
    <name>epilogue::VoteList</name>
    <message>
        <source>%1, with the plot (%2)</source>
        <translation>%1, mit Handlung (%2)</translation>
    </message>
    <message>
        <source>%1, endings only (%2)</source>
        <translation>%1, nur Enden (%2)</translation>
    </message>
    <message>
        <source>The current item appears here, with what every system and person chose.</source>
        <translation>Hier erscheint die aktuelle Aufgabe, mit der Wahl jedes Systems und jeder Person.</translation>
    </message>
    <message>
        <source>Reads the story</source>
        <translation>Liest die Geschichte</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Menschen</translation>
    </message>
    <message>
        <source>Endings only</source>
        <translation>Nur Enden</translation>
    </message>
    <message numerus="yes">
        <source>%n more rule(s) prefer no ending here.</source>
        <translation>
            <numerusform>%n weitere Regel bevorzugt hier kein Ende.</numerusform>
            <numerusform>%n weitere Regeln bevorzugen hier kein Ende.</numerusform>
        </translation>
    </message>
    <message>
        <source>No system has answered this item.</source>
        <translation>Kein System hat diese Aufgabe beantwortet.</translation>
    </message>
</context>
<context>
    <name>epilogue::VotesTab</name>
    <message>
        <source>Fix These</source>
        <translation>Diese reparieren</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>For the label</source>
        <translation>Für die Lösung</translation>
    </message>
    <message>
        <source>None fits</source>
        <translation>Keines passt</translation>
    </message>
    <message>
        <source>Several fit</source>
        <translation>Mehrere passen</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Mittlere Zeit</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Votes by item</source>
        <translation>Stimmen je Aufgabe</translation>
    </message>
    <message>
        <source>The item, its votes and its notes</source>
        <translation>Die Aufgabe, ihre Stimmen und ihre Notizen</translation>
    </message>
    <message>
        <source>From the study “%1”</source>
        <translation>Aus der Studie „%1“</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message numerus="yes">
        <source>People reject the label of %L1 of %Ln item(s): most chose another ending, or said that none or several fit.</source>
        <translation>
            <numerusform>Die Personen lehnen die Lösung bei %L1 von %Ln Aufgabe ab: Die meisten wählten ein anderes Ende oder sagten, keines oder mehrere passten.</numerusform>
            <numerusform>Die Personen lehnen die Lösung bei %L1 von %Ln Aufgaben ab: Die meisten wählten ein anderes Ende oder sagten, keines oder mehrere passten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everyone guessed right on %L1 of %Ln item(s) without the plot. Luck alone can do that.</source>
        <translation>
            <numerusform>Bei %L1 von %Ln Aufgabe rieten alle ohne Handlung richtig. Das kann reines Glück sein.</numerusform>
            <numerusform>Bei %L1 von %Ln Aufgaben rieten alle ohne Handlung richtig. Das kann reines Glück sein.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln vote(s)</source>
        <translation>
            <numerusform>%Ln Stimme</numerusform>
            <numerusform>%Ln Stimmen</numerusform>
        </translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Notiz: %1</translation>
    </message>
</context>
<context>
    <name>epilogue::WelcomePage</name>
    <message>
        <source>Open the &amp;Sample</source>
        <translation>&amp;Beispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>&amp;Neues Projekt …</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>Projekt ö&amp;ffnen …</translation>
    </message>
    <message>
        <source>Get a Real &amp;Benchmark…</source>
        <translation>Echten &amp;Benchmark holen …</translation>
    </message>
    <message>
        <source>The sample has model-written stories and items. Audit them, read a model’s attention, and repair them. Nothing is downloaded.</source>
        <translation>Das Beispiel hat Geschichten und Aufgaben, die ein Modell geschrieben hat. Prüfen und reparieren Sie sie, und lesen Sie die Attention eines Modells. Nichts wird heruntergeladen.</translation>
    </message>
    <message>
        <source>Work on real data</source>
        <translation>Mit echten Daten arbeiten</translation>
    </message>
    <message>
        <source>Fetch HellaSwag, ARC or another benchmark from Hugging Face, or drop your own files here. A project is one file that holds all of your work.</source>
        <translation>Holen Sie HellaSwag, ARC oder einen anderen Benchmark von Hugging Face, oder ziehen Sie eigene Dateien hierher. Ein Projekt ist eine Datei mit Ihrer ganzen Arbeit.</translation>
    </message>
    <message>
        <source>Epilogue</source>
        <translation>Epilogue</translation>
    </message>
    <message>
        <source>Is a story benchmark solved by understanding, or by its endings alone?</source>
        <translation>Löst man einen Benchmark durch Verstehen oder allein durch seine Enden?</translation>
    </message>
    <message>
        <source>Look around first</source>
        <translation>Erst einmal umsehen</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
</context>
<context>
    <name>epilogue::WordListsDialog</name>
    <message>
        <source>Negation words</source>
        <translation>Verneinungswörter</translation>
    </message>
    <message>
        <source>Sentiment valences</source>
        <translation>Stimmungsvalenzen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Word Lists</source>
        <translation>Wortlisten</translation>
    </message>
    <message>
        <source>dull -1.5</source>
        <translation>dull -1.5</translation>
    </message>
    <message>
        <source>Separated by commas. They also reverse the sentiment of the next three tokens. Leave it empty for the list of Cai et al.</source>
        <translation>Durch Kommas getrennt. Sie kehren auch die Stimmung der nächsten drei Token um. Leer gilt die Liste von Cai et al.</translation>
    </message>
    <message>
        <source>A word and a number on each line, to add to VADER’s lexicon or to overrule it. Its own run from -4 to 4.</source>
        <translation>Ein Wort und eine Zahl je Zeile, um das VADER-Lexikon zu ergänzen oder zu überstimmen. Dessen Werte reichen von -4 bis 4.</translation>
    </message>
</context>
<context>
    <name>epilogue::Workbench</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>Geschichten</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Verzerrung</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparatur</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
</context>
</TS>
