<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>epilogue</name>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 MB.</source>
        <translation>%1 超过了 %2 MB 的上限。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is a zip archive or a workbook. Unpack it, or save the sheet as CSV.</source>
        <translation>%1 是 zip 压缩包或工作簿。请先解压，或将工作表另存为 CSV。</translation>
    </message>
    <message>
        <source>%1 is compressed with gzip. Unpack it first.</source>
        <translation>%1 经过 gzip 压缩。请先解压。</translation>
    </message>
    <message>
        <source>%1 is an Excel workbook in the old format, or one with a password. Save it as xlsx or CSV.</source>
        <translation>%1 是旧格式或带密码的 Excel 工作簿。请另存为 xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>%1 is a database, not a text file.</source>
        <translation>%1 是数据库，不是文本文件。</translation>
    </message>
    <message>
        <source>%1 holds no “%2”. It holds: %3.</source>
        <translation>%1 中没有“%2”。其中有：%3。</translation>
    </message>
    <message>
        <source>%1 unpacks to over the limit of %2 times its size, or of %3 GB.</source>
        <translation>%1 解压后超过了自身大小 %2 倍或 %3 GB 的上限。</translation>
    </message>
    <message>
        <source>%1 is damaged: its checksum is wrong.</source>
        <translation>%1 已损坏：校验和不正确。</translation>
    </message>
    <message>
        <source>A file within %1 is over the limit of %2 MB.</source>
        <translation>%1 中的一个文件超过了 %2 MB 的上限。</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete, and cannot be unpacked: %2.</source>
        <translation>%1 已损坏或不完整，无法解压：%2。</translation>
    </message>
    <message>
        <source>Cannot pack the file: %1.</source>
        <translation>无法压缩文件：%1。</translation>
    </message>
    <message>
        <source>With own=0 and others=0 there is no wrong ending to learn from.</source>
        <translation>当 own=0 且 others=0 时，没有可供学习的错误结局。</translation>
    </message>
    <message>
        <source>The corpus has no story of two or more sentences.</source>
        <translation>语料库中没有包含两句及以上的故事。</translation>
    </message>
    <message>
        <source>The stored sentence vectors are damaged.</source>
        <translation>已存储的句向量已损坏。</translation>
    </message>
    <message>
        <source>Learns from a corpus alone to tell a story’s ending from its other sentences, and from other stories’ endings.</source>
        <translation>仅从语料库学习，区分故事的结局与其余句子及其他故事的结局。</translation>
    </message>
    <message>
        <source>Sentence encoder</source>
        <translation>句子编码器</translation>
    </message>
    <message>
        <source>The model that turns sentences into vectors. It stays frozen.</source>
        <translation>把句子转换为向量的模型，其权重保持冻结。</translation>
    </message>
    <message>
        <source>From its plot</source>
        <translation>来自自身情节</translation>
    </message>
    <message>
        <source>Wrong endings for each story that are sentences of its own plot.</source>
        <translation>每个故事中取自其自身情节的错误结局数。</translation>
    </message>
    <message>
        <source>From other stories</source>
        <translation>来自其他故事</translation>
    </message>
    <message>
        <source>Wrong endings for each story that end other stories.</source>
        <translation>每个故事中取自其他故事结局的错误结局数。</translation>
    </message>
    <message>
        <source>Hidden size</source>
        <translation>隐藏层大小</translation>
    </message>
    <message>
        <source>The number of units in each hidden layer.</source>
        <translation>每个隐藏层的单元数。</translation>
    </message>
    <message>
        <source>The share of a sentence vector’s values that is zeroed in training.</source>
        <translation>训练时句向量中被置零的比例。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Adam’s step size.</source>
        <translation>Adam 的步长。</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>Dropout</translation>
    </message>
    <message>
        <source>Corpus negatives</source>
        <translation>语料库负例</translation>
    </message>
    <message>
        <source>Passes over the corpus. The training set is not learned from, and only chooses the best one.</source>
        <translation>遍历语料库的次数。训练集不参与学习，仅用于选出最佳的一轮。</translation>
    </message>
    <message>
        <source>The stored weights are damaged: %1.</source>
        <translation>已存储的权重已损坏：%1。</translation>
    </message>
    <message>
        <source>Counting words</source>
        <translation>正在统计词语</translation>
    </message>
    <message>
        <source>Compares plot and ending by cosine, through two towers over letter trigrams that learn from a corpus.</source>
        <translation>用基于字母三元组、从语料库学习的双塔网络，按余弦比较情节与结局。</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Stories in each step. Each one’s ending is a wrong one for the others.</source>
        <translation>每步的故事数。每个故事的结局都是其余故事的错误结局。</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <translation>锐度</translation>
    </message>
    <message>
        <source>The cosines are multiplied by this before the softmax.</source>
        <translation>余弦值在 softmax 之前乘以此系数。</translation>
    </message>
    <message>
        <source>A table of choices or scores, or a log of lm-evaluation-harness, Inspect, HELM or lighteval.</source>
        <translation>含选择或得分的表格，或 lm-evaluation-harness、Inspect、HELM、lighteval 的日志。</translation>
    </message>
    <message>
        <source>A model that does not read the plot counts as an ending-only system.</source>
        <translation>不读情节的模型视为仅看结局的系统。</translation>
    </message>
    <message>
        <source>Whether the model has learned from other text.</source>
        <translation>模型是否从其他文本中学习过。</translation>
    </message>
    <message>
        <source>The number that stands for the first ending in the file.</source>
        <translation>文件中表示第一个结局的数字。</translation>
    </message>
    <message>
        <source>Model in the file</source>
        <translation>文件中的模型</translation>
    </message>
    <message>
        <source>The column, filter or epoch, where the file has several.</source>
        <translation>文件含多个列、过滤器或轮次时，指定其中之一。</translation>
    </message>
    <message>
        <source>Endings alone: %1</source>
        <translation>仅凭结局：%1</translation>
    </message>
    <message>
        <source>A and B are the same stories.</source>
        <translation>A 和 B 是同一批故事。</translation>
    </message>
    <message>
        <source>One of the two has no stories.</source>
        <translation>其中一方没有故事。</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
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
        <translation>情感弧线：%1</translation>
    </message>
    <message>
        <source>Theme: %1</source>
        <translation>主题：%1</translation>
    </message>
    <message>
        <source>No share of a phrase, an arc or a theme differs reliably between A and B.</source>
        <translation>A 和 B 在短语、弧线和主题的占比上都没有可靠的差异。</translation>
    </message>
    <message numerus="yes">
        <source>A and B differ reliably in %Ln of the shares below. ▲ marks the higher one.</source>
        <translation>
            <numerusform>A 和 B 在下列 %Ln 项占比上有可靠的差异。▲ 标出较高的一方。</numerusform>
        </translation>
    </message>
    <message>
        <source>Accuracies are not tested: compare their 95% intervals.</source>
        <translation>准确率未经检验：请比较它们的 95% 区间。</translation>
    </message>
    <message>
        <source>%1 is taken without the stories of %2.</source>
        <translation>%1 不含 %2 的故事。</translation>
    </message>
    <message>
        <source>For lm-evaluation-harness. acc_norm divides each likelihood by the ending’s length.</source>
        <translation>用于 lm-evaluation-harness。acc_norm 将每个似然除以结局的长度。</translation>
    </message>
    <message>
        <source>Unanswered items</source>
        <translation>未作答的条目</translation>
    </message>
    <message>
        <source>Items that the model was given, and chose no ending for.</source>
        <translation>模型收到但未选择结局的条目。</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>不计入</translation>
    </message>
    <message>
        <source>Count as wrong</source>
        <translation>计为错误</translation>
    </message>
    <message>
        <source>Choose the file that holds the predictions.</source>
        <translation>请选择包含预测的文件。</translation>
    </message>
    <message>
        <source>Imported predictions are of one dataset, and cannot score a test set.</source>
        <translation>导入的预测只对应一个数据集，无法为测试集评分。</translation>
    </message>
    <message>
        <source>Reads another model’s predictions for a dataset, so that it joins every comparison.</source>
        <translation>读取其他模型对某数据集的预测，使其参与所有比较。</translation>
    </message>
    <message>
        <source>Cite the model that made them.</source>
        <translation>请引用生成这些预测的模型。</translation>
    </message>
    <message>
        <source>Reading predictions</source>
        <translation>正在读取预测</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Reads the plot</source>
        <translation>读取情节</translation>
    </message>
    <message>
        <source>Pretrained</source>
        <translation>已预训练</translation>
    </message>
    <message>
        <source>First ending</source>
        <translation>第一个结局</translation>
    </message>
    <message>
        <source>The name of a slice, or FIELD=VALUE, to map by itself. Empty maps all stories.</source>
        <translation>要单独绘图的切片名称，或 字段=值。留空则绘制全部故事。</translation>
    </message>
    <message>
        <source>What stands for a story.</source>
        <translation>用什么来表示一个故事。</translation>
    </message>
    <message>
        <source>A sentence encoder. auto is MiniLM, which knows English only.</source>
        <translation>句子编码器。auto 即 MiniLM，它只懂英语。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Mask names</source>
        <translation>遮蔽人名</translation>
    </message>
    <message>
        <source>Personal names and pronouns become forms of “they”, so that themes do not follow the narrator. English only.</source>
        <translation>把人名和代词换成“they”的各种形式，使主题不随叙述人称而分。仅限英语。</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>The number on the first level. 0 takes 10, or fewer for under 1,000 stories.</source>
        <translation>第一层的数目。0 表示 10 个，故事不足 1,000 篇时更少。</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验次数</translation>
    </message>
    <message>
        <source>How many clusterings of random halves each consensus is drawn from.</source>
        <translation>每个共识取自多少次对随机一半故事的聚类。</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>Counting events</source>
        <translation>正在统计事件</translation>
    </message>
    <message>
        <source>No two events occur together often enough. The corpus is too small, or not English in the past tense.</source>
        <translation>没有任何两个事件的共现次数足够多。语料库太小，或不是过去时的英文。</translation>
    </message>
    <message>
        <source>Events are verbs in the past tense, found by their form. That stands in for a parser.</source>
        <translation>事件是按词形识别的过去时动词，以此代替句法分析器。</translation>
    </message>
    <message>
        <source>Takes the ending whose events most often follow the plot’s in a corpus, by summed PMI.</source>
        <translation>按 PMI 之和，选择其事件在语料库中最常跟随情节事件的结局。</translation>
    </message>
    <message>
        <source>Least count</source>
        <translation>最少次数</translation>
    </message>
    <message>
        <source>A pair of events in fewer stories scores 0.</source>
        <translation>出现在更少故事中的事件对记 0 分。</translation>
    </message>
    <message>
        <source>Narrative chains</source>
        <translation>叙事链</translation>
    </message>
    <message>
        <source>The most tokens that a shared n-gram has.</source>
        <translation>共有 n 元语法的最大词元数。</translation>
    </message>
    <message>
        <source>Takes the ending that shares most n-grams with the plot, by smoothed BLEU.</source>
        <translation>按平滑 BLEU，选择与情节共有 n 元组最多的结局。</translation>
    </message>
    <message>
        <source>Longest n-gram</source>
        <translation>最长 n 元组</translation>
    </message>
    <message>
        <source>N-gram overlap</source>
        <translation>n 元组重叠</translation>
    </message>
    <message>
        <source>The project has no Treebank analyser “%1”. The option analyser takes: %2.</source>
        <translation>项目中没有名为“%1”的树库分析器。选项 analyser 可取：%2。</translation>
    </message>
    <message>
        <source>Takes the ending whose sentiment is closest to the plot’s.</source>
        <translation>选择情感与情节最接近的结局。</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>The mean of the plot’s sentences, or its last one.</source>
        <translation>情节各句的平均值，或其最后一句。</translation>
    </message>
    <message>
        <source>The whole plot</source>
        <translation>整个情节</translation>
    </message>
    <message>
        <source>The last sentence</source>
        <translation>最后一句</translation>
    </message>
    <message>
        <source>Analyser</source>
        <translation>分析器</translation>
    </message>
    <message>
        <source>vader, or as in the paper a Treebank analyser that was trained in this project.</source>
        <translation>vader，或如论文那样使用在本项目中训练的树库分析器。</translation>
    </message>
    <message>
        <source>Sentiment distance, whole plot</source>
        <translation>情感距离，整个情节</translation>
    </message>
    <message>
        <source>Sentiment distance, last sentence</source>
        <translation>情感距离，最后一句</translation>
    </message>
    <message>
        <source>features=%1 learns from a corpus. Choose one.</source>
        <translation>features=%1 需从语料库学习。请选择一个。</translation>
    </message>
    <message>
        <source>Takes the ending whose mean word vector is closest to the plot’s.</source>
        <translation>选择平均词向量与情节最接近的结局。</translation>
    </message>
    <message>
        <source>Word vectors</source>
        <translation>词向量</translation>
    </message>
    <message>
        <source>GloVe 6B 300d, or vectors from a file or a transformer.</source>
        <translation>GloVe 6B 300d，或来自文件或 Transformer 的向量。</translation>
    </message>
    <message>
        <source>From RoBERTa</source>
        <translation>取自 RoBERTa</translation>
    </message>
    <message>
        <source>Word-vector similarity</source>
        <translation>词向量相似度</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>What stands for each sentence. TF-IDF and trained skip-thoughts need a corpus.</source>
        <translation>每个句子的表示方式。TF-IDF 和自训练的 skip-thoughts 需要语料库。</translation>
    </message>
    <message>
        <source>Takes the ending whose sentence vector is closest to the mean of the plot’s.</source>
        <translation>选择句向量与情节均值最接近的结局。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>The encoder or the skip-thought folder. auto is MiniLM.</source>
        <translation>编码器或 skip-thought 文件夹。auto 即 MiniLM。</translation>
    </message>
    <message>
        <source>Sentence similarity, %1</source>
        <translation>句子相似度，%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) left</source>
        <translation>
            <numerusform>剩余 %Ln 个条目</numerusform>
        </translation>
    </message>
    <message>
        <source>Filtering needs at least %1 labelled items with different plots.</source>
        <translation>过滤至少需要 %1 个有答案且情节不同的条目。</translation>
    </message>
    <message>
        <source>%1 after AFLite (%2)</source>
        <translation>经 AFLite 过滤的 %1（%2）</translation>
    </message>
    <message>
        <source>AFLite found it predictable from its endings.</source>
        <translation>AFLite 发现仅凭结局即可预测该条目。</translation>
    </message>
    <message>
        <source>AFLite takes only items with an answer.</source>
        <translation>AFLite 只处理有答案的条目。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1, reversed</source>
        <translation>%1（反向）</translation>
    </message>
    <message>
        <source>The opposite of the rule “%1”: it guesses among the endings that score lowest there</source>
        <translation>规则“%1”的反面：在该规则得分最低的结局中猜测</translation>
    </message>
    <message>
        <source>Of the words and bigrams that pass the corrected test, the one that gains most items over guessing</source>
        <translation>在通过校正检验的词和二元词组中，比猜测多答对条目最多的那个</translation>
    </message>
    <message>
        <source>“%1” in right endings</source>
        <translation>正确结局中的“%1”</translation>
    </message>
    <message>
        <source>“%1” in wrong endings</source>
        <translation>错误结局中的“%1”</translation>
    </message>
    <message>
        <source>new ⚠</source>
        <translation>新增 ⚠</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>已消失</translation>
    </message>
    <message>
        <source>still there</source>
        <translation>仍存在</translation>
    </message>
    <message>
        <source>These items have no answers, so their endings cannot be audited.</source>
        <translation>这些条目没有答案，因此无法审查其结局。</translation>
    </message>
    <message>
        <source>They can still be checked for leaks and flaws.</source>
        <translation>仍可检查其泄漏与缺陷。</translation>
    </message>
    <message>
        <source>These items cannot be judged: their endings are only letters.</source>
        <translation>无法评判这些条目：它们的结局只是字母。</translation>
    </message>
    <message>
        <source>Import them with the options’ texts as the endings.</source>
        <translation>请以选项的文本作为结局重新导入。</translation>
    </message>
    <message>
        <source>There are too few items for a verdict.</source>
        <translation>条目太少，无法下结论。</translation>
    </message>
    <message>
        <source>Options alone give %1 (chance %2), which guessing could do.</source>
        <translation>仅凭选项可得 %1（随机水平 %2），靠猜也可能达到。</translation>
    </message>
    <message>
        <source>Endings alone give %1 (chance %2), which guessing could do.</source>
        <translation>仅凭结局可达 %1（随机水平 %2），猜测也能做到。</translation>
    </message>
    <message>
        <source>Options alone give %1 (chance %2).</source>
        <translation>仅凭选项可得 %1（随机水平 %2）。</translation>
    </message>
    <message>
        <source>Endings alone give %1 (chance %2).</source>
        <translation>仅凭结局可达 %1（随机水平 %2）。</translation>
    </message>
    <message>
        <source>Options alone give %1 (chance %2): they mislead, as after too much filtering.</source>
        <translation>仅凭选项可得 %1（随机水平 %2）：它们会误导，如同过度过滤之后。</translation>
    </message>
    <message>
        <source>Endings alone give %1 (chance %2): they mislead, as after too much filtering.</source>
        <translation>仅凭结局可达 %1（随机水平 %2）：结局具有误导性，类似过度过滤之后的情形。</translation>
    </message>
    <message>
        <source>That run was trained on “%1”, not cross-validated on these items.</source>
        <translation>该运行是在“%1”上训练的，并非在这些条目上交叉验证。</translation>
    </message>
    <message>
        <source>It saw a random sample of the %1 items.</source>
        <translation>它只看了 %1 个条目中的随机样本。</translation>
    </message>
    <message numerus="yes">
        <source>No rule or word decides the verdict, though the laxer scan for cues lists %n.</source>
        <translation>
            <numerusform>没有任何规则或词语足以决定结论，但较宽松的线索扫描列出了 %n 条。</numerusform>
        </translation>
    </message>
    <message>
        <source>That cue accounts for the whole gap to chance.</source>
        <translation>该线索解释了与随机水平的全部差距。</translation>
    </message>
    <message>
        <source>That cue gives %1, which is %2 of the gap to chance.</source>
        <translation>该线索可达 %1，占与随机水平差距的 %2。</translation>
    </message>
    <message>
        <source>All the named rules and words together account for the whole gap.</source>
        <translation>所有列出的规则和词合起来解释了全部差距。</translation>
    </message>
    <message>
        <source>All the named rules and words together give %1, or %2 of the gap.</source>
        <translation>所有具名规则和词合起来可达 %1，即差距的 %2。</translation>
    </message>
    <message>
        <source>A surer cue is %1, which is right on %2 of the %3 items where it applies.</source>
        <translation>更可靠的线索是%1，在其适用的 %3 个条目中正确率为 %2。</translation>
    </message>
    <message>
        <source>This is a lower bound: the quick probe is weak, and a deeper audit may find much more.</source>
        <translation>这只是下限：快速探针较弱，更深入的审查可能发现更多。</translation>
    </message>
    <message>
        <source>This is a lower bound: a larger model with more items to learn from may find more.</source>
        <translation>这只是下限：更大的模型用更多条目学习，可能发现更多。</translation>
    </message>
    <message>
        <source>No rule or word stands out.</source>
        <translation>没有突出的规则或词语。</translation>
    </message>
    <message>
        <source>Allowing for all that was tried, %1.</source>
        <translation>计入所有尝试后，%1。</translation>
    </message>
    <message>
        <source>Some items are alike or mirrored, so they count as %1.</source>
        <translation>有些条目相似或互为镜像，因此按 %1 个计。</translation>
    </message>
    <message>
        <source>The audit tried %1. It would find a rule or word that gives %2 four times in five.</source>
        <translation>审查尝试了%1。若某条规则或某个词可达 %2，五次中有四次能被发现。</translation>
    </message>
    <message>
        <source>The quick probe is weak, and a deeper audit may find subtler cues.</source>
        <translation>快速探针较弱，更深入的审查可能发现更细微的线索。</translation>
    </message>
    <message>
        <source>Their answers are unevenly spread, though. %1: %2.</source>
        <translation>不过其答案分布不均。%1：%2。</translation>
    </message>
    <message>
        <source>Items with the same plot, or with nearly the same text, count as one.</source>
        <translation>情节相同或文本几乎相同的条目按一个计。</translation>
    </message>
    <message>
        <source>Strongest cue: %1.</source>
        <translation>最强线索：%1。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Applying rules</source>
        <translation>正在应用规则</translation>
    </message>
    <message>
        <source>%1, held out</source>
        <translation>%1，留出</translation>
    </message>
    <message>
        <source>Optimistic, since the same items chose each fold’s epoch</source>
        <translation>偏乐观，因为每折的轮次由同一批条目选出</translation>
    </message>
    <message>
        <source>Trained on “%1”, and only tested on these items</source>
        <translation>在“%1”上训练，在这些条目上仅作测试</translation>
    </message>
    <message>
        <source>Over a tenth of its answers were unreadable, and count as wrong.</source>
        <translation>它有超过十分之一的回答无法解读，按答错计。</translation>
    </message>
    <message numerus="yes">
        <source>It has not scored the %Ln item(s) that this version changed.</source>
        <translation>
            <numerusform>它尚未对此版本改动的 %Ln 个条目评分。</numerusform>
        </translation>
    </message>
    <message>
        <source>The project could not keep this audit, since it is read-only, busy or on a full disk.</source>
        <translation>项目无法保存此次审查：它是只读的、正被占用，或磁盘已满。</translation>
    </message>
    <message>
        <source>%1, together with how often each place holds the right ending</source>
        <translation>%1，再加上各位置是正确结局的频率</translation>
    </message>
    <message>
        <source>%1 with position</source>
        <translation>%1（含位置）</translation>
    </message>
    <message>
        <source>The rules and the style features together, cross-validated on these items in %1 folds</source>
        <translation>规则与风格特征相结合，在这些条目上作 %1 折交叉验证</translation>
    </message>
    <message>
        <source>The style probe with frozen features of %1, cross-validated on these items in %2 folds</source>
        <translation>风格探针加上 %1 的冻结特征，在这些条目上作 %2 折交叉验证</translation>
    </message>
    <message>
        <source>The pretrained probe and a fine-tuned %1 together, cross-validated on these items in %2 folds</source>
        <translation>预训练探针与微调后的 %1 相结合，在这些条目上作 %2 折交叉验证</translation>
    </message>
    <message>
        <source>Style probe</source>
        <translation>风格探针</translation>
    </message>
    <message>
        <source>Pretrained probe</source>
        <translation>预训练探针</translation>
    </message>
    <message>
        <source>Fine-tuned probe</source>
        <translation>微调探针</translation>
    </message>
    <message>
        <source>%1, on a random sample of %2 of the %3</source>
        <translation>%1，使用 %3 个中随机抽取的 %2 个</translation>
    </message>
    <message>
        <source>The rule takes too long on these items. Simplify it.</source>
        <translation>该规则在这些条目上耗时过长。请将其简化。</translation>
    </message>
    <message>
        <source>Looking for leaks</source>
        <translation>正在查找泄漏</translation>
    </message>
    <message>
        <source>Scanning for cues</source>
        <translation>正在扫描线索</translation>
    </message>
    <message>
        <source>The pattern is not valid at character %1: %2.</source>
        <translation>模式在第 %1 个字符处无效：%2。</translation>
    </message>
    <message>
        <source>The pattern may not start with a PCRE2 setting or end in a comment.</source>
        <translation>模式不能以 PCRE2 设置开头，也不能以注释结尾。</translation>
    </message>
    <message>
        <source>The pattern takes too many steps on “%1”. Avoid a repeat inside a repeat, such as (a+)+.</source>
        <translation>模式在“%1”上所需步数过多。请避免 (a+)+ 这类嵌套重复。</translation>
    </message>
    <message>
        <source>“%1” is nothing that a rule can count.</source>
        <translation>规则无法统计“%1”。</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>词元</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>字符</translation>
    </message>
    <message>
        <source>punctuation marks</source>
        <translation>标点符号</translation>
    </message>
    <message>
        <source>capitalised words</source>
        <translation>首字母大写的词</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>The rule has nothing to look for yet.</source>
        <translation>该规则尚无查找内容。</translation>
    </message>
    <message>
        <source>matches of %1</source>
        <translation>%1 的匹配</translation>
    </message>
    <message>
        <source>of: %1</source>
        <translation>以下词语：%1</translation>
    </message>
    <message>
        <source>Prefers the ending with more %1</source>
        <translation>偏好含更多%1的结局</translation>
    </message>
    <message>
        <source>Prefers the ending with fewer %1</source>
        <translation>偏好含更少%1的结局</translation>
    </message>
    <message>
        <source>%1 is not a classifier whose labels are negative, positive and perhaps neutral.</source>
        <translation>%1 不是标签为负面、正面（及可能的中性）的分类器。</translation>
    </message>
    <message>
        <source>The weights of %1 have changed since it was added as an analyser.</source>
        <translation>%1 的权重在添加为分析器之后已改变。</translation>
    </message>
    <message>
        <source>Its probability of being positive is cut into five classes.</source>
        <translation>其正面概率被划分为五类。</translation>
    </message>
    <message>
        <source>Classifying the endings’ sentiment</source>
        <translation>正在对结局做情感分类</translation>
    </message>
    <message>
        <source>The corpus has only %1 of the endings’ tokens. It is too small, or in another language.</source>
        <translation>语料库只包含结局词元的 %1。它太小，或属于另一种语言。</translation>
    </message>
    <message>
        <source>Sentiment</source>
        <translation>情感</translation>
    </message>
    <message>
        <source>What scores each sentence: VADER’s lexicon, which is quick, or a classifier, which is better. pretrained is DistilBERT, trained on SST-2. Both know English only.</source>
        <translation>由什么给每个句子打分：较快的 VADER 词典，或较好的分类器。pretrained 是在 SST-2 上训练的 DistilBERT。两者都只懂英语。</translation>
    </message>
    <message>
        <source>Lexicon</source>
        <translation>词典</translation>
    </message>
    <message>
        <source>Pretrained classifier</source>
        <translation>预训练分类器</translation>
    </message>
    <message>
        <source>These stories do not seem to be English, and the lexicon is, so their arcs mean little.</source>
        <translation>这些故事似乎不是英语，而词典是英语的，所以它们的弧线意义不大。</translation>
    </message>
    <message>
        <source>Prefers the more positive ending, by %1. %2</source>
        <translation>按 %1 偏好更正面的结局。%2</translation>
    </message>
    <message>
        <source>Prefers the more positive ending, by the VADER lexicon</source>
        <translation>按 VADER 词典偏好更正面的结局</translation>
    </message>
    <message>
        <source>Its words are English, and these items do not seem to be. Edit the word lists to suit them.</source>
        <translation>其词表是英文的，而这些条目似乎不是。请相应修改词表。</translation>
    </message>
    <message>
        <source>Negation</source>
        <translation>否定</translation>
    </message>
    <message>
        <source>shortest quarter</source>
        <translation>最短的四分之一</translation>
    </message>
    <message>
        <source>second quarter</source>
        <translation>第二个四分之一</translation>
    </message>
    <message>
        <source>third quarter</source>
        <translation>第三个四分之一</translation>
    </message>
    <message>
        <source>longest quarter</source>
        <translation>最长的四分之一</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Narrator</source>
        <translation>叙述人称</translation>
    </message>
    <message>
        <source>Tense</source>
        <translation>时态</translation>
    </message>
    <message>
        <source>Field “%1”</source>
        <translation>字段“%1”</translation>
    </message>
    <message>
        <source>he</source>
        <translation>他</translation>
    </message>
    <message>
        <source>she</source>
        <translation>她</translation>
    </message>
    <message>
        <source>I or we</source>
        <translation>我或我们</translation>
    </message>
    <message>
        <source>none of them</source>
        <translation>都不是</translation>
    </message>
    <message>
        <source>past</source>
        <translation>过去时</translation>
    </message>
    <message>
        <source>present</source>
        <translation>现在时</translation>
    </message>
    <message>
        <source>unclear</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>. The corpus is tiny, so its discounts are fixed</source>
        <translation>。语料库极小，因此使用固定折扣</translation>
    </message>
    <message>
        <source>Prefers the ending that is likelier per token, by trigrams of %1</source>
        <translation>按%1的三元组，偏好每词元概率更高的结局</translation>
    </message>
    <message numerus="yes">
        <source>The corpus holds the stories of %Ln item(s).</source>
        <translation>
            <numerusform>语料库包含 %Ln 个条目的故事。</numerusform>
        </translation>
    </message>
    <message>
        <source>Trigrams of endings</source>
        <translation>结局三元组</translation>
    </message>
    <message>
        <source>the corpus’s endings</source>
        <translation>语料库结局</translation>
    </message>
    <message>
        <source>Trigrams of stories</source>
        <translation>故事三元组</translation>
    </message>
    <message>
        <source>the corpus’s whole stories</source>
        <translation>语料库完整故事</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>最短</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>与众不同</translation>
    </message>
    <message>
        <source>Prefers the ending whose words are least like the other endings’</source>
        <translation>偏好用词与其他结局最不相似的结局</translation>
    </message>
    <message>
        <source>Most central</source>
        <translation>最居中</translation>
    </message>
    <message>
        <source>Prefers the ending whose words are most like the other endings’</source>
        <translation>偏好用词与其他结局最相似的结局</translation>
    </message>
    <message>
        <source>Middle number</source>
        <translation>中间数</translation>
    </message>
    <message>
        <source>Where every ending has a number, prefers the one in the middle by size</source>
        <translation>当每个结局都含数字时，偏好大小居中的那个</translation>
    </message>
    <message>
        <source>Largest number</source>
        <translation>最大数</translation>
    </message>
    <message>
        <source>Where every ending has a number, prefers the largest</source>
        <translation>当每个结局都含数字时，偏好最大的那个</translation>
    </message>
    <message>
        <source>All of the above</source>
        <translation>以上皆是</translation>
    </message>
    <message>
        <source>Prefers “all of the above”, “both of these” and the like</source>
        <translation>偏好“all of the above”“both of these”之类</translation>
    </message>
    <message>
        <source>None of the above</source>
        <translation>以上皆非</translation>
    </message>
    <message>
        <source>Prefers “none of the above”, “neither of these” and the like</source>
        <translation>偏好“none of the above”“neither of these”之类</translation>
    </message>
    <message>
        <source>Absolutes</source>
        <translation>绝对化用词</translation>
    </message>
    <message>
        <source>Hedges</source>
        <translation>模糊限制语</translation>
    </message>
    <message>
        <source>Recurring ending</source>
        <translation>重复出现的结局</translation>
    </message>
    <message>
        <source>Prefers the ending that the most items offer</source>
        <translation>偏好在最多条目中出现的结局</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>位置 %1</translation>
    </message>
    <message>
        <source>Prefers the first ending</source>
        <translation>偏好第一个结局</translation>
    </message>
    <message>
        <source>Prefers ending %1</source>
        <translation>偏好第 %1 个结局</translation>
    </message>
    <message>
        <source>Last position</source>
        <translation>最后位置</translation>
    </message>
    <message>
        <source>Prefers the last ending</source>
        <translation>偏好最后一个结局</translation>
    </message>
    <message>
        <source>Word overlap</source>
        <translation>词语重叠</translation>
    </message>
    <message>
        <source>Prefers the ending with the largest share of its content words in the plot</source>
        <translation>偏好实词在情节中出现比例最高的结局</translation>
    </message>
    <message>
        <source>A or an</source>
        <translation>a 或 an</translation>
    </message>
    <message>
        <source>Where the plot leads up to the ending with “a” or “an”, prefers one that agrees</source>
        <translation>当情节以“a”或“an”引出结局时，偏好与之搭配的结局</translation>
    </message>
    <message>
        <source>Training a sentiment analyser needs at least %1 sentences.</source>
        <translation>训练情感分析器至少需要 %1 个句子。</translation>
    </message>
    <message>
        <source>%1 has a vector for none of the words in the data.</source>
        <translation>%1 中没有数据里任何一个词的向量。</translation>
    </message>
    <message numerus="yes">
        <source>Trained on %Ln sentence(s) with %1. Positive or negative, held out: %2.</source>
        <translation>
            <numerusform>用 %1 在 %Ln 个句子上训练。正负二分类（留出）：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 of the valences should be one word and a number, such as “dull -1.5”.</source>
        <translation>情感值的第 %1 行应为一个词和一个数，例如“dull -1.5”。</translation>
    </message>
    <message>
        <source>Describing the clusters</source>
        <translation>正在描述各簇</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Other seeds find much the same clusters (adjusted Rand %1).</source>
        <translation>其他随机种子得到的聚类大体相同（调整兰德指数 %1）。</translation>
    </message>
    <message>
        <source>Other seeds find other clusters (adjusted Rand %1), so these are one split among many.</source>
        <translation>其他随机种子得到不同的聚类（调整兰德指数 %1），因此这只是众多划分之一。</translation>
    </message>
    <message>
        <source>Other seeds find these clusters only in part (adjusted Rand %1).</source>
        <translation>其他随机种子只能部分重现这些聚类（调整兰德指数 %1）。</translation>
    </message>
    <message>
        <source>Deep clustering</source>
        <translation>深度聚类</translation>
    </message>
    <message>
        <source>Plain k-means</source>
        <translation>普通 k-means</translation>
    </message>
    <message>
        <source>Share of the stories in a cluster</source>
        <translation>每簇故事占比</translation>
    </message>
    <message>
        <source>Silhouette in the principal components</source>
        <translation>主成分中的轮廓系数</translation>
    </message>
    <message>
        <source>Silhouette in its own embedding</source>
        <translation>自身嵌入中的轮廓系数</translation>
    </message>
    <message>
        <source>Adjusted Rand with other seeds</source>
        <translation>与其他随机种子的调整兰德指数</translation>
    </message>
    <message>
        <source>Adjusted Rand with plain k-means</source>
        <translation>与普通 k-means 的调整兰德指数</translation>
    </message>
    <message>
        <source>Comparing with k-means</source>
        <translation>正在与 k-means 比较</translation>
    </message>
    <message>
        <source>This clustering is of a matrix of your own, so it has no vectors for other stories.</source>
        <translation>此聚类基于您自己的矩阵，因此没有其他故事的向量。</translation>
    </message>
    <message>
        <source>Run %1 has no finished map to place stories on.</source>
        <translation>运行 %1 还没有可供放置故事的完整地图。</translation>
    </message>
    <message>
        <source>The weights of run %1 were dropped, so it cannot place other stories.</source>
        <translation>运行 %1 的权重已被丢弃，因此无法放置其他故事。</translation>
    </message>
    <message>
        <source>Placing stories</source>
        <translation>正在放置故事</translation>
    </message>
    <message>
        <source>“%1” does not seem to be English, so its themes and arcs here mean little.</source>
        <translation>“%1”似乎不是英语，因此它在这里的主题和弧线意义不大。</translation>
    </message>
    <message>
        <source>Run %1 has no clusters.</source>
        <translation>运行 %1 没有簇。</translation>
    </message>
    <message>
        <source>Scoring the test set</source>
        <translation>正在为测试集评分</translation>
    </message>
    <message>
        <source>Trying another seed</source>
        <translation>正在尝试另一个随机种子</translation>
    </message>
    <message>
        <source>With another seed: %1</source>
        <translation>使用另一个随机种子时：%1</translation>
    </message>
    <message>
        <source>The loss became %1 at step %2 of its stage.</source>
        <translation>损失在该阶段第 %2 步变为 %1。</translation>
    </message>
    <message>
        <source>Seeding needs from 1 to k = %1 different arcs, and this dataset’s stories have %2. Label them on the Clusters page.</source>
        <translation>初始化需要 1 至 k = %1 种不同的故事弧，而此数据集的故事有 %2 种。请在“聚类”页标注。</translation>
    </message>
    <message numerus="yes">
        <source>Seeded from %n labelled stories.</source>
        <translation>
            <numerusform>由 %n 个已标注故事初始化。</numerusform>
        </translation>
    </message>
    <message>
        <source>All stories have the same vector, once any dropped components are gone, so there is only one cluster.</source>
        <translation>去除所选成分后，所有故事的向量都相同，因此只有一个簇。</translation>
    </message>
    <message>
        <source>Finding principal components</source>
        <translation>正在计算主成分</translation>
    </message>
    <message>
        <source>Pretraining layer %1 of %2</source>
        <translation>正在预训练第 %1 层（共 %2 层）</translation>
    </message>
    <message>
        <source>Fine-tuning the stack</source>
        <translation>正在微调整个堆栈</translation>
    </message>
    <message>
        <source>Self-training</source>
        <translation>自训练</translation>
    </message>
    <message>
        <source>The encoder gives every story the same point. A high L2 weight, such as the paper’s, does that.</source>
        <translation>编码器把每个故事都映射到同一点。过高的 L2 权重（如论文所用）会导致这种情况。</translation>
    </message>
    <message>
        <source>At least one of the %1 clusters is empty. Try a smaller k, or a lower L2 weight.</source>
        <translation>%1 个簇中至少有一个为空。请尝试更小的 k 或更低的 L2 权重。</translation>
    </message>
    <message numerus="yes">
        <source>%n of the labelled stories ended outside their arc’s cluster.</source>
        <translation>
            <numerusform>有 %n 个已标注故事落在其故事弧的簇之外。</numerusform>
        </translation>
    </message>
    <message>
        <source>Self-training reached max_steps before the assignments had settled.</source>
        <translation>自训练在分配稳定之前已达到 max_steps。</translation>
    </message>
    <message>
        <source>In %1, the shapes of %2 and %2x do not fit together.</source>
        <translation>在 %1 中，%2 与 %2x 的形状不匹配。</translation>
    </message>
    <message>
        <source>%1 does not have a row of the encoder’s size for each of the dictionary’s %2 words.</source>
        <translation>%1 没有为词典中的 %2 个词各提供一行符合编码器大小的向量。</translation>
    </message>
    <message>
        <source>%1 has no line UNK.</source>
        <translation>%1 中没有 UNK 这一行。</translation>
    </message>
    <message>
        <source>The skip-thought files in %1 do not fit together: %2.</source>
        <translation>%1 中的 skip-thought 文件互不匹配：%2。</translation>
    </message>
    <message>
        <source>Joining sentence vectors</source>
        <translation>正在拼接句向量</translation>
    </message>
    <message>
        <source>%1 has %2 rows, but the dataset has %3 stories. It needs one for each, in their order.</source>
        <translation>%1 有 %2 行，而数据集有 %3 个故事。需按顺序每个故事一行。</translation>
    </message>
    <message>
        <source>Reading the matrix</source>
        <translation>正在读取矩阵</translation>
    </message>
    <message>
        <source>Encoding sentences</source>
        <translation>正在编码句子</translation>
    </message>
    <message>
        <source>As the preset</source>
        <translation>同预设</translation>
    </message>
    <message>
        <source>The encoder, the word vectors, the skip-thought folder or the .npy file. auto is MiniLM or GloVe.</source>
        <translation>编码器、词向量、skip-thought 文件夹或 .npy 文件。auto 即 MiniLM 或 GloVe。</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>聚类</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>The number of clusters. The paper has 9.</source>
        <translation>簇的数量。论文中为 9。</translation>
    </message>
    <message>
        <source>With features=story, personal names and pronouns become forms of “they”. English only.</source>
        <translation>使用 features=story 时，把人名和代词换成“they”的各种形式。仅限英语。</translation>
    </message>
    <message>
        <source>The paper’s preset pretrains for 300,000 steps of SGD with an L2 weight of 0.75, which takes hours and tends to collapse.</source>
        <translation>论文的预设以 0.75 的 L2 权重做 300,000 步 SGD 预训练，耗时数小时且容易坍缩。</translation>
    </message>
    <message>
        <source>Laptop</source>
        <translation>笔记本电脑</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>论文</translation>
    </message>
    <message>
        <source>Drop components</source>
        <translation>去除成分</translation>
    </message>
    <message>
        <source>The top principal components to take out first, in case they mask the narrative arc.</source>
        <translation>先去除的前几个主成分，以免它们掩盖故事弧。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Seed from arcs</source>
        <translation>用故事弧初始化</translation>
    </message>
    <message>
        <source>Each arc that you have labelled stories with starts a cluster, and draws them to it.</source>
        <translation>您标注的每种故事弧各自初始化一个簇，并把相应故事吸引过去。</translation>
    </message>
    <message>
        <source>Choose endings by</source>
        <translation>结局选择依据</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Membership</source>
        <translation>隶属度</translation>
    </message>
    <message>
        <source>Seeds to compare</source>
        <translation>比较的种子数</translation>
    </message>
    <message>
        <source>The clusters are the first seed’s. The others say how stable they are.</source>
        <translation>各簇来自第一个随机种子，其余种子用于衡量稳定性。</translation>
    </message>
    <message>
        <source>Embedding size</source>
        <translation>嵌入维度</translation>
    </message>
    <message>
        <source>The number of units in the encoder’s last layer, after layers of 500, 500 and 2000.</source>
        <translation>编码器最后一层的单元数，位于 500、500 和 2000 个单元的各层之后。</translation>
    </message>
    <message>
        <source>The steps for which each layer is pretrained alone. 0 takes the preset’s.</source>
        <translation>每一层单独预训练的步数。0 表示使用预设值。</translation>
    </message>
    <message>
        <source>The steps for which the whole autoencoder is fine-tuned. 0 takes the preset’s.</source>
        <translation>微调整个自编码器的步数。0 表示使用预设值。</translation>
    </message>
    <message>
        <source>The weight decay in pretraining. -1 takes the preset’s.</source>
        <translation>预训练中的权重衰减。-1 表示使用预设值。</translation>
    </message>
    <message>
        <source>How often k-means is run to find the first centres.</source>
        <translation>为确定初始中心而运行 k 均值的次数。</translation>
    </message>
    <message>
        <source>Self-training ends after this many steps at the latest.</source>
        <translation>自训练最多进行这么多步。</translation>
    </message>
    <message>
        <source>The vector size of skip-thoughts that are trained here. 0 is 256 on a CPU, and the paper’s 2400 on a GPU.</source>
        <translation>在此训练的 skip-thoughts 的向量大小。0 在 CPU 上为 256，在 GPU 上为论文的 2400。</translation>
    </message>
    <message>
        <source>Passes over the corpus for skip-thoughts that are trained here.</source>
        <translation>在此训练 skip-thoughts 时遍历语料库的次数。</translation>
    </message>
    <message>
        <source>Steps a layer</source>
        <translation>每层步数</translation>
    </message>
    <message>
        <source>How a story becomes a vector: from its five sentences’ vectors side by side, or as a whole.</source>
        <translation>故事如何变成向量：由五个句子的向量拼接而成，或作为整体编码。</translation>
    </message>
    <message>
        <source>Each ending completes the story. The one is chosen whose story lies nearest to a cluster’s centre, or has the highest membership in a cluster.</source>
        <translation>每个结局都补全故事。选择其故事离某个聚类中心最近、或对某个聚类隶属度最高的结局。</translation>
    </message>
    <message>
        <source>Steps for the stack</source>
        <translation>堆栈步数</translation>
    </message>
    <message>
        <source>L2 weight</source>
        <translation>L2 权重</translation>
    </message>
    <message>
        <source>k-means restarts</source>
        <translation>k-means 重启次数</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Self-training ends when a smaller share of stories changes cluster.</source>
        <translation>当换簇的故事比例低于此值时，自训练结束。</translation>
    </message>
    <message>
        <source>Most steps</source>
        <translation>最多步数</translation>
    </message>
    <message>
        <source>Skip-thought size</source>
        <translation>Skip-thought 大小</translation>
    </message>
    <message>
        <source>Skip-thought epochs</source>
        <translation>Skip-thought 轮次</translation>
    </message>
    <message>
        <source>Clusters, k = %1, %2</source>
        <translation>聚类，k = %1，%2</translation>
    </message>
    <message>
        <source>features=matrix needs source=FILE.npy.</source>
        <translation>features=matrix 需要 source=文件.npy。</translation>
    </message>
    <message>
        <source>features=skip-thoughts needs source=FOLDER, with the authors’ five files.</source>
        <translation>features=skip-thoughts 需要 source=文件夹，内含原作者的五个文件。</translation>
    </message>
    <message>
        <source>features=%1 takes no source.</source>
        <translation>features=%1 不接受来源。</translation>
    </message>
    <message>
        <source>“%1” is clustered with its right endings, so it cannot also be the test set.</source>
        <translation>“%1”连同其正确结局参与聚类，因此不能同时作为测试集。</translation>
    </message>
    <message>
        <source>A matrix has no vectors for other stories, so it cannot be tested.</source>
        <translation>矩阵没有其他故事的向量，因此无法测试。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n stories, which is fewer than the clusters asked for.</source>
        <translation>
            <numerusform>“%1”只有 %n 个故事，少于所要求的簇数。</numerusform>
        </translation>
    </message>
    <message>
        <source>Groups whole stories by deep embedded clustering, and takes the ending that makes a story most typical.</source>
        <translation>用深度嵌入聚类对完整故事分组，并选择使故事最典型的结局。</translation>
    </message>
    <message>
        <source>k-means</source>
        <translation>k-means</translation>
    </message>
    <message>
        <source>(no telling phrase)</source>
        <translation>（没有典型短语）</translation>
    </message>
    <message>
        <source>The stored clusters are damaged.</source>
        <translation>已存储的簇已损坏。</translation>
    </message>
    <message>
        <source>Assignments are exported as CSV, so the name %1 must end in .csv.</source>
        <translation>分配结果以 CSV 导出，因此名称 %1 必须以 .csv 结尾。</translation>
    </message>
    <message>
        <source>Run %1 has not put this dataset into clusters.</source>
        <translation>运行 %1 尚未将此数据集分入各簇。</translation>
    </message>
    <message>
        <source>The story vectors cannot be kept on disk beside the project: %1.</source>
        <translation>无法在项目旁的磁盘上保存故事向量：%1。</translation>
    </message>
    <message>
        <source>Read the plot</source>
        <translation>读取情节</translation>
    </message>
    <message>
        <source>Without it, only the ending’s own sentiment counts.</source>
        <translation>不读情节时，只看结局本身的情感。</translation>
    </message>
    <message>
        <source>Corpus stories</source>
        <translation>语料故事数</translation>
    </message>
    <message>
        <source>How many stories of the corpus are drawn to learn from.</source>
        <translation>从语料中抽取多少篇故事用于学习。</translation>
    </message>
    <message>
        <source>Reading the sentences’ sentiment</source>
        <translation>正在读取句子的情感</translation>
    </message>
    <message>
        <source>The stored weights are damaged.</source>
        <translation>已存储的权重已损坏。</translation>
    </message>
    <message>
        <source>Learns which sentiment of an ending follows which emotional arc of a plot.</source>
        <translation>学习什么样的情节情感弧线之后会出现什么情感的结局。</translation>
    </message>
    <message>
        <source>Emotional arc</source>
        <translation>情感弧线</translation>
    </message>
    <message>
        <source>Emotional arc, ending only</source>
        <translation>情感弧线，仅结局</translation>
    </message>
    <message>
        <source>The story vectors no longer have the size that they had when they were clustered.</source>
        <translation>故事向量的维度与聚类时已不相同。</translation>
    </message>
    <message>
        <source>Skip-thoughts are learned from stories of two or more sentences, and there are none.</source>
        <translation>Skip-thoughts 需从两句及以上的故事中学习，但没有这样的故事。</translation>
    </message>
    <message>
        <source>Training skip-thoughts</source>
        <translation>正在训练 skip-thoughts</translation>
    </message>
    <message>
        <source>Drawing the map</source>
        <translation>正在绘制地图</translation>
    </message>
    <message>
        <source>Encoder’s precision</source>
        <translation>编码器精度</translation>
    </message>
    <message>
        <source>The number format of the sentence encoder’s products. auto takes int8 on a CPU, which is fastest, and fp32 on a GPU.</source>
        <translation>句子编码器中矩阵乘法的数值格式。auto 在 CPU 上用最快的 int8，在 GPU 上用 fp32。</translation>
    </message>
    <message>
        <source>8-bit (int8)</source>
        <translation>8 位（int8）</translation>
    </message>
    <message>
        <source>Whole-story encoder</source>
        <translation>整篇故事编码器</translation>
    </message>
    <message>
        <source>TF-IDF (no download)</source>
        <translation>TF-IDF（无需下载）</translation>
    </message>
    <message>
        <source>Mean word vectors</source>
        <translation>平均词向量</translation>
    </message>
    <message>
        <source>Sentiment arc</source>
        <translation>情感弧</translation>
    </message>
    <message>
        <source>Skip-thoughts, from files</source>
        <translation>Skip-thoughts，来自文件</translation>
    </message>
    <message>
        <source>Skip-thoughts, trained here</source>
        <translation>Skip-thoughts，在此训练</translation>
    </message>
    <message>
        <source>A .npy matrix</source>
        <translation>.npy 矩阵</translation>
    </message>
    <message>
        <source>This version of Epilogue has no story vectors “%1”.</source>
        <translation>此版本的 Epilogue 没有“%1”这种故事向量。</translation>
    </message>
    <message>
        <source>No two stories share a word, so TF-IDF has nothing to compare them by.</source>
        <translation>没有任何两个故事含相同的词，TF-IDF 无从比较。</translation>
    </message>
    <message>
        <source>Reducing TF-IDF</source>
        <translation>正在对 TF-IDF 降维</translation>
    </message>
    <message>
        <source>the answers were read as letters, with A for the first ending. If they are the endings’ texts, import with --answer-form texts.</source>
        <translation>答案按字母读取，A 表示第一个结局。如果它们是结局的文本，请用 --answer-form texts 导入。</translation>
    </message>
    <message>
        <source>every answer is the text of an ending, and was read so. If they number the endings, import with --answers-from.</source>
        <translation>每个答案都是某个结局的文本，已按文本读取。如果它们是结局的编号，请用 --answers-from 导入。</translation>
    </message>
    <message>
        <source>the answers could count from 0 or from 1, and were read as counting from %1. If %2 is the first ending, import with --answers-from %2.</source>
        <translation>答案可能从 0 或 1 开始计数，已按从 %1 开始读取。若 %2 才是第一个结局，请用 --answers-from %2 导入。</translation>
    </message>
    <message>
        <source>answers were read as counting from 0, so 0 is the first ending.</source>
        <translation>答案按从 0 开始读取，因此 0 是第一个结局。</translation>
    </message>
    <message>
        <source>answers were read as counting from 1, so 1 is the first ending.</source>
        <translation>答案按从 1 开始读取，因此 1 是第一个结局。</translation>
    </message>
    <message>
        <source>the answer’s text is that of two endings. The first was taken.</source>
        <translation>答案的文本与两个结局相同，已取第一个。</translation>
    </message>
    <message>
        <source>the answer is written in another form than the rest. Check it.</source>
        <translation>该答案的写法与其余不同，请检查。</translation>
    </message>
    <message>
        <source>the answer “%1” names no ending. Expected a number from %2 to %3 (--answers-from sets the first), a letter or the ending’s text.</source>
        <translation>答案“%1”不对应任何结局。应为 %2 至 %3 的数字（--answers-from 设定起始值）、字母或结局的文本。</translation>
    </message>
    <message>
        <source>no answer; imported as unlabelled.</source>
        <translation>没有答案；已作为无标签条目导入。</translation>
    </message>
    <message>
        <source>not exactly one ending is right; imported as unlabelled.</source>
        <translation>正确的结局不是恰好一个，已按无答案导入。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation>第 %1 项</translation>
    </message>
    <message>
        <source>lines %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>entries %1</source>
        <translation>第 %1 项</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 处</translation>
    </message>
    <message>
        <source>%1 folds need at least %1 labelled items with different plots, but there are %2.</source>
        <translation>%1 折至少需要 %1 个有答案且情节不同的条目，但只有 %2 个。</translation>
    </message>
    <message>
        <source>these columns were left out: %1.</source>
        <translation>已略过这些列：%1。</translation>
    </message>
    <message>
        <source>skipped, being above the table.</source>
        <translation>位于表格上方，已跳过。</translation>
    </message>
    <message>
        <source>%1 has a header but no rows.</source>
        <translation>%1 有表头但没有数据行。</translation>
    </message>
    <message>
        <source>these columns were kept as fields: %1.</source>
        <translation>这些列已保留为字段：%1。</translation>
    </message>
    <message>
        <source>“%1” was kept only as a field, since the first rows do not have it.</source>
        <translation>“%1”只保留为字段，因为前面的行没有它。</translation>
    </message>
    <message>
        <source>skipped, being a repeat of the header.</source>
        <translation>与表头重复，已跳过。</translation>
    </message>
    <message>
        <source>the endings are only letters, so an audit of them means nothing. If their texts are in the plot, import with --endings-from-plot.</source>
        <translation>结局只是字母，对其审查没有意义。如果其文本在情节中，请用 --endings-from-plot 导入。</translation>
    </message>
    <message>
        <source>whole stories and items with several endings cannot share a dataset. Import them separately.</source>
        <translation>完整故事与多结局条目不能放在同一数据集中。请分别导入。</translation>
    </message>
    <message>
        <source>the id “%1” was already used on line %2 of %3. To keep both rows, import with --renumber, which uses row numbers as ids.</source>
        <translation>ID“%1”已在 %3 的第 %2 行使用。若要保留两行，请用 --renumber 导入，以行号作为 ID。</translation>
    </message>
    <message>
        <source>this layout always lists the right ending first or last, so the endings were shuffled with seed %1. --keep-order leaves them as they are.</source>
        <translation>此布局总把正确结局列在最前或最后，因此已用随机种子 %1 打乱结局。--keep-order 可保持原顺序。</translation>
    </message>
    <message>
        <source>the right ending is always first, or always last. --shuffle mixes the endings.</source>
        <translation>正确结局总在最前或总在最后。--shuffle 可打乱结局。</translation>
    </message>
    <message>
        <source>the endings are not a list such as [&quot;one&quot;, &quot;two&quot;].</source>
        <translation>结局不是 [&quot;一&quot;, &quot;二&quot;] 这样的列表。</translation>
    </message>
    <message>
        <source>%1 holds its table by columns. Write it by rows, in pandas with orient=&apos;records&apos;.</source>
        <translation>%1 按列存放表格。请改为按行写出，在 pandas 中使用 orient=&apos;records&apos;。</translation>
    </message>
    <message>
        <source>a cell opens with a quotation mark that is not closed at its end.</source>
        <translation>某单元格以引号开头，但末尾没有闭合。</translation>
    </message>
    <message>
        <source>expected %1 cells, but found %2.</source>
        <translation>应有 %1 个单元格，实际有 %2 个。</translation>
    </message>
    <message>
        <source>a sentence is empty, so the story has fewer sentences.</source>
        <translation>有一句为空，因此故事的句子较少。</translation>
    </message>
    <message>
        <source>this is JSON or Python’s text of an object, and no story. Save the file as JSON Lines, with one object on each line.</source>
        <translation>这是 JSON 或 Python 对象的文本，不是故事。请将文件保存为 JSON Lines，每行一个对象。</translation>
    </message>
    <message>
        <source>the form “%1” is not story, question, blank or middle.</source>
        <translation>形式“%1”不是 story、question、blank 或 middle。</translation>
    </message>
    <message>
        <source>the last ending is empty, so the item has fewer endings.</source>
        <translation>最后一个结局为空，因此该条目的结局较少。</translation>
    </message>
    <message>
        <source>the question has only one option, so every system gets it right.</source>
        <translation>该问题只有一个选项，因此每个系统都会答对。</translation>
    </message>
    <message>
        <source>the story has no ending.</source>
        <translation>故事没有结局。</translation>
    </message>
    <message>
        <source>ending %1 is empty.</source>
        <translation>结局 %1 为空。</translation>
    </message>
    <message>
        <source>the item is over the limit of %L1 sentences or %2 endings.</source>
        <translation>该条目超过了 %L1 个句子或 %2 个结局的上限。</translation>
    </message>
    <message>
        <source>the plot does not list a text for each letter, as in “A. one B. two”.</source>
        <translation>情节没有像“A. 一 B. 二”那样为每个字母列出文本。</translation>
    </message>
    <message>
        <source>a wrong ending is empty, so the item has fewer endings.</source>
        <translation>有一个错误结局为空，因此该条目的结局较少。</translation>
    </message>
    <message>
        <source>COPA’s XML cannot hold the item “%1”. Choose JSON Lines.</source>
        <translation>COPA 的 XML 无法容纳条目“%1”。请选择 JSON Lines。</translation>
    </message>
    <message>
        <source>Plain text holds only whole stories, with one ending each. Choose JSON Lines.</source>
        <translation>纯文本只能容纳各有一个结局的完整故事。请选择 JSON Lines。</translation>
    </message>
    <message>
        <source>Cannot tell a format from the name %1. End it in %2.</source>
        <translation>无法从名称 %1 判断格式。请以 %2 结尾。</translation>
    </message>
    <message>
        <source>%1 has a column “%2” but none numbered %3.</source>
        <translation>%1 有“%2”列，却没有编号为 %3 的列。</translation>
    </message>
    <message>
        <source>In %1 the column “%2” has the same meaning as an earlier one. Remove or rename one of them.</source>
        <translation>在 %1 中，“%2”列与另一列含义相同。请删除或重命名其中之一。</translation>
    </message>
    <message>
        <source>%1 has more than %2 ending columns.</source>
        <translation>%1 的结局列超过 %2 个。</translation>
    </message>
    <message>
        <source>%1 has an answer column, but not two ending columns such as ending1 and ending2. Name them with --ending.</source>
        <translation>%1 有答案列，却没有 ending1、ending2 这样的两个结局列。请用 --ending 指定。</translation>
    </message>
    <message>
        <source>%1 cannot be read as a NumPy matrix: %2.</source>
        <translation>无法将 %1 读作 NumPy 矩阵：%2。</translation>
    </message>
    <message>
        <source>it is not a .npy file, as numpy.save writes</source>
        <translation>它不是 numpy.save 写出的 .npy 文件</translation>
    </message>
    <message>
        <source>its values are not plain numbers</source>
        <translation>其值不是普通数字</translation>
    </message>
    <message>
        <source>it does not have one or two dimensions</source>
        <translation>它不是一维或二维的</translation>
    </message>
    <message>
        <source>a row must have from 1 to %1 values</source>
        <translation>每行必须有 1 至 %1 个值</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>它被截断了</translation>
    </message>
    <message>
        <source>its pickle holds more than arrays</source>
        <translation>其 pickle 中含有数组以外的内容</translation>
    </message>
    <message>
        <source>it announces %1 rows, but holds %2 of %3 floats</source>
        <translation>它声明有 %1 行，实际却有 %2 行（每行 %3 个浮点数）</translation>
    </message>
    <message>
        <source>row %1 holds a value that is not finite</source>
        <translation>第 %1 行含有非有限值</translation>
    </message>
    <message>
        <source>the comma in the score “%1” could mark decimals or thousands. Write the scores with a decimal point and no other separator.</source>
        <translation>得分“%1”中的逗号可能是小数点，也可能是千位分隔符。请只用小数点书写得分。</translation>
    </message>
    <message>
        <source>%1 holds no predictions. It needs a column “id”, and “choice”, “scores”, “score1”, “score2”… or a column for each model; or one label on each line.</source>
        <translation>%1 不含预测。需要“id”列，以及“choice”、“scores”、“score1”、“score2”…或每个模型一列；或者每行一个标签。</translation>
    </message>
    <message>
        <source>%1 has no ids, so it needs one line for each item: %2, and not %3.</source>
        <translation>%1 没有 ID，因此每个条目需要一行：应为 %2 行，而不是 %3 行。</translation>
    </message>
    <message>
        <source>the predictions were read from the column “%1”.</source>
        <translation>预测取自“%1”列。</translation>
    </message>
    <message>
        <source>these columns were not taken for models’ choices: %1. --only reads one all the same.</source>
        <translation>这些列未被当作模型的选择：%1。--only 仍可读取其中之一。</translation>
    </message>
    <message>
        <source>the row has a stray quotation mark or more cells than the header.</source>
        <translation>该行有多余的引号，或单元格多于表头。</translation>
    </message>
    <message>
        <source>the item “%1” has a prediction already.</source>
        <translation>条目“%1”已有预测。</translation>
    </message>
    <message>
        <source>the log has another answer than the dataset, so it is of other items, or of another order.</source>
        <translation>日志中的答案与数据集不同，说明它对应其他条目或其他顺序。</translation>
    </message>
    <message>
        <source>%1 has no prediction filled in.</source>
        <translation>%1 中没有填写任何预测。</translation>
    </message>
    <message>
        <source>skipped, being a repeat of an earlier item.</source>
        <translation>与前面的条目重复，已跳过。</translation>
    </message>
    <message>
        <source>the log has another answer than the dataset. The dataset’s was used.</source>
        <translation>日志中的答案与数据集不同，已采用数据集的答案。</translation>
    </message>
    <message>
        <source>the log lacks the items’ texts, so it was matched by ids or by order.</source>
        <translation>日志没有条目的文本，因此按 ID 或顺序匹配。</translation>
    </message>
    <message>
        <source>the dataset’s endings were shuffled, and the predictions are read in that order. If they are of the original file, import that with --keep-order.</source>
        <translation>数据集的结局已被打乱，预测按此顺序读取。如果预测针对原始文件，请用 --keep-order 导入该文件。</translation>
    </message>
    <message>
        <source>%1 is of other items: none has the texts of one in the dataset.</source>
        <translation>%1 针对的是其他条目：没有一条的文本与数据集中的相同。</translation>
    </message>
    <message>
        <source>No id in %1 is one of the dataset’s, which start with “%2”.</source>
        <translation>%1 中没有任何 ID 属于该数据集（其第一个 ID 为“%2”）。</translation>
    </message>
    <message>
        <source>The ids in %1 count from 0, but the dataset’s from 1, so every prediction would go to the wrong item. Add 1 to them.</source>
        <translation>%1 中的 ID 从 0 开始，而数据集的从 1 开始，每个预测都会对应到错误的条目。请将它们加 1。</translation>
    </message>
    <message>
        <source>the log’s own %1 is %2, but its predictions give %3 here. It may settle ties, read replies or weigh lengths in another way, or have other answers.</source>
        <translation>日志自己的 %1 为 %2，但其预测在此得到 %3。它处理平局、回复或长度的方式可能不同，或答案不同。</translation>
    </message>
    <message numerus="yes">
        <source>skipped %n id(s) that the dataset does not have: %1</source>
        <translation>
            <numerusform>已跳过数据集中没有的 %n 个 ID：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>skipped %n item(s) whose texts the dataset does not have: %1</source>
        <translation>
            <numerusform>已跳过 %n 个文本不在数据集中的条目：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the accuracy leaves out %n item(s) without a prediction: %1</source>
        <translation>
            <numerusform>准确率不含 %n 个没有预测的条目：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one of the models, filters or epochs in %1: %2.</source>
        <translation>请从 %1 的模型、过滤器或轮次中选择一个：%2。</translation>
    </message>
    <message>
        <source>expected %1 scores, but found %2.</source>
        <translation>应有 %1 个分数，实际有 %2 个。</translation>
    </message>
    <message>
        <source>the score “%1” is not a finite number.</source>
        <translation>分数“%1”不是有限数。</translation>
    </message>
    <message>
        <source>the sample has no choices, so it is not of a multiple-choice task.</source>
        <translation>该样本没有选项，不属于选择题任务。</translation>
    </message>
    <message>
        <source>%1 is HELM’s log of the method “%2”. Only multiple_choice_joint can be read.</source>
        <translation>%1 是 HELM 的“%2”方法的日志。只能读取 multiple_choice_joint。</translation>
    </message>
    <message>
        <source>skipped, being a perturbed copy of an item.</source>
        <translation>这是条目的扰动副本，已跳过。</translation>
    </message>
    <message>
        <source>there is no header; rows were read as stories of five sentences.</source>
        <translation>没有表头；各行按五句话的故事读取。</translation>
    </message>
    <message>
        <source>there is no header; rows were read as four sentences and two endings.</source>
        <translation>没有表头；各行按四个句子加两个结局读取。</translation>
    </message>
    <message>
        <source>each row was read as a whole story, and split into sentences.</source>
        <translation>每行按一个完整故事读取，并已分句。</translation>
    </message>
    <message>
        <source>there is no header; rows were read as a question, four options and a letter.</source>
        <translation>没有表头；各行按一个问题、四个选项和一个字母读取。</translation>
    </message>
    <message>
        <source>%1 has no row %2.</source>
        <translation>%1 没有第 %2 行。</translation>
    </message>
    <message>
        <source>In %1, “%2” is the name of one column and the number of another. Write #%2 or #%3.</source>
        <translation>在 %1 中，“%2”既是一列的名称，又是另一列的编号。请写 #%2 或 #%3。</translation>
    </message>
    <message>
        <source>%1 has no column “%2”. Its first row has: %3.</source>
        <translation>%1 没有“%2”列。其第一行为：%3。</translation>
    </message>
    <message>
        <source>An answer column needs ending columns.</source>
        <translation>有答案列就必须有结局列。</translation>
    </message>
    <message>
        <source>no column was recognised as the plot, so the items have none. Name it with --plot.</source>
        <translation>没有列被识别为情节，因此条目没有情节。请用 --plot 指定。</translation>
    </message>
    <message>
        <source>the first row was taken for an item. If it is a header, add --header-row 1.</source>
        <translation>第一行被当作条目。如果它是表头，请加上 --header-row 1。</translation>
    </message>
    <message>
        <source>the first row was taken for a header. If it is a story, add --header-row 0.</source>
        <translation>第一行被当作表头。若它是故事，请加上 --header-row 0。</translation>
    </message>
    <message>
        <source>%1 is no log of lm-evaluation-harness, Inspect, HELM or lighteval.</source>
        <translation>%1 不是 lm-evaluation-harness、Inspect、HELM 或 lighteval 的日志。</translation>
    </message>
    <message>
        <source>the log does not hold this item’s endings. Import the benchmark’s own file.</source>
        <translation>日志不含该条目的结局。请导入基准自己的文件。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 为空。</translation>
    </message>
    <message>
        <source>%1 seems to have one row per ending: a whole story and a label. Epilogue needs one row per item, with a column for each sentence and each ending.</source>
        <translation>%1 似乎是每个结局一行：一个完整故事加一个标签。Epilogue 需要每个条目一行，每个句子和结局各占一列。</translation>
    </message>
    <message>
        <source>The columns of %1 are not recognised. Say which is which with --plot, --ending and --answer. Its first row has: %2.</source>
        <translation>无法识别 %1 的各列。请用 --plot、--ending 和 --answer 指定。其第一行为：%2。</translation>
    </message>
    <message>
        <source>%1 is XML or HTML, but not COPA’s, which starts with &lt;copa-corpus&gt;.</source>
        <translation>%1 是 XML 或 HTML，但不是以 &lt;copa-corpus&gt; 开头的 COPA 格式。</translation>
    </message>
    <message>
        <source>skipped, being no &lt;item&gt;.</source>
        <translation>不是 &lt;item&gt;，已跳过。</translation>
    </message>
    <message>
        <source>an item holds one each of &lt;p&gt;, &lt;a1&gt; and &lt;a2&gt;.</source>
        <translation>每个条目应各含一个 &lt;p&gt;、&lt;a1&gt; 和 &lt;a2&gt;。</translation>
    </message>
    <message>
        <source>the file ends before its list does.</source>
        <translation>列表尚未结束，文件就结束了。</translation>
    </message>
    <message>
        <source>more follows the list. Put each list in a file of its own.</source>
        <translation>列表之后还有内容。请将每个列表放入单独的文件。</translation>
    </message>
    <message>
        <source>the nesting is over the limit of %1 levels.</source>
        <translation>嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>%1 is over the limit of %L2 rows.</source>
        <translation>%1 超过了 %L2 行的上限。</translation>
    </message>
    <message>
        <source>A batch of rows in %1 is over the limit of %2 MB. The file is damaged, or needs to be written in smaller batches.</source>
        <translation>%1 中的一批行超过了 %2 MB 的上限。文件已损坏，或需要按更小的批次写入。</translation>
    </message>
    <message>
        <source>%1 is a Parquet or Arrow file that is damaged or incomplete: %2</source>
        <translation>%1 是损坏或不完整的 Parquet 或 Arrow 文件：%2</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1.</source>
        <translation>这不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>expected an object, a list or a text.</source>
        <translation>应为对象、列表或文本。</translation>
    </message>
    <message>
        <source>the row is over the limit of %L1 characters or %L2 columns.</source>
        <translation>该行超过了 %L1 个字符或 %L2 列的上限。</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n files. Unpack it, or import one with --part: %2.</source>
        <translation>
            <numerusform>%1 含有 %n 个文件。请先解压，或用 --part 导入其中一个：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is an OpenDocument file. Save it as xlsx or CSV.</source>
        <translation>%1 是 OpenDocument 文件。请另存为 xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>%1 holds another archive. Unpack it first.</source>
        <translation>%1 中还有另一个压缩包。请先解压。</translation>
    </message>
    <message>
        <source>only the sheet “%1” was read. Import another with --part: %2.</source>
        <translation>只读取了工作表“%1”。可用 --part 导入其他工作表：%2。</translation>
    </message>
    <message>
        <source>the field “%1” was left out, since the first rows do not have it.</source>
        <translation>字段“%1”已略过，因为开头各行没有它。</translation>
    </message>
    <message>
        <source>The texts of %1 are over the limit of %2 MB. Save the sheet as CSV.</source>
        <translation>%1 的文本超过了 %2 MB 的上限。请将工作表另存为 CSV。</translation>
    </message>
    <message>
        <source>a cell holds a spreadsheet error in place of its text.</source>
        <translation>某单元格中是电子表格错误值，而不是文本。</translation>
    </message>
    <message>
        <source>a cell refers to a text that the workbook does not hold.</source>
        <translation>某单元格引用了工作簿中不存在的文本。</translation>
    </message>
    <message>
        <source>A spreadsheet’s cell holds at most %L1 characters. Choose CSV.</source>
        <translation>电子表格的单元格最多容纳 %L1 个字符。请选择 CSV。</translation>
    </message>
    <message>
        <source>A spreadsheet holds at most %L1 rows. Choose CSV.</source>
        <translation>电子表格最多容纳 %L1 行。请选择 CSV。</translation>
    </message>
    <message>
        <source>an element is over the limit of %L1 characters</source>
        <translation>某元素超过了 %L1 个字符的上限</translation>
    </message>
    <message>
        <source>it has entities of its own, which Epilogue does not expand</source>
        <translation>它含有自定义实体，Epilogue 不会展开</translation>
    </message>
    <message>
        <source>its nesting is over the limit of %1 levels</source>
        <translation>其嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>The XML of %1 cannot be read at line %2: %3</source>
        <translation>%1 的 XML 在第 %2 行无法读取：%3</translation>
    </message>
    <message>
        <source>expected a whole tree such as (3 (2 A) (4 delight)), labelled 0 to 4, or a line such as “__label__4 A delight”, labelled 1 to 5.</source>
        <translation>应为 (3 (2 A) (4 delight)) 这样标签为 0 至 4 的完整树，或“__label__4 A delight”这样标签为 1 至 5 的一行。</translation>
    </message>
    <message>
        <source>the server sent more than it had announced</source>
        <translation>服务器发送的数据多于其声明</translation>
    </message>
    <message>
        <source>the connection closed early</source>
        <translation>连接提前关闭</translation>
    </message>
    <message>
        <source>what arrived did not have its checksum, and was discarded</source>
        <translation>收到的内容校验和不符，已丢弃</translation>
    </message>
    <message>
        <source>the server answered %1</source>
        <translation>服务器返回 %1</translation>
    </message>
    <message>
        <source>the answer does not end</source>
        <translation>回答没有尽头</translation>
    </message>
    <message>
        <source>%1 is not a secure web address</source>
        <translation>%1 不是安全的网址</translation>
    </message>
    <message>
        <source>the server redirects without end</source>
        <translation>服务器无休止地重定向</translation>
    </message>
    <message>
        <source>it is gated. Accept its terms on the Hub, and set HF_TOKEN to a token of that account</source>
        <translation>该模型需要授权。请在 Hub 上接受其条款，并将 HF_TOKEN 设为该账户的令牌</translation>
    </message>
    <message>
        <source>the server keeps answering %1. Try again later</source>
        <translation>服务器一直返回 %1。请稍后再试</translation>
    </message>
    <message>
        <source>the Hub refused it (%1). The name may be misspelt, or need an HF_TOKEN</source>
        <translation>Hub 拒绝了请求（%1）。名称可能拼写有误，或需要 HF_TOKEN</translation>
    </message>
    <message>
        <source>“%1” is neither a folder nor a Hub name such as ORG/NAME.</source>
        <translation>“%1”既不是文件夹，也不是 ORG/NAME 形式的 Hub 名称。</translation>
    </message>
    <message>
        <source>the list of files</source>
        <translation>文件列表</translation>
    </message>
    <message>
        <source>The folder %1 has no %2.</source>
        <translation>文件夹 %1 中没有 %2。</translation>
    </message>
    <message>
        <source>You can give a local copy’s path.</source>
        <translation>可提供本地副本的路径。</translation>
    </message>
    <message>
        <source>You can give a local copy’s path, or set HF_ENDPOINT to a mirror, or HF_HUB_OFFLINE to use only the cache.</source>
        <translation>可提供本地副本的路径，将 HF_ENDPOINT 设为镜像，或设置 HF_HUB_OFFLINE 以仅使用缓存。</translation>
    </message>
    <message>
        <source>Cannot get %1 of %2: %3. %4</source>
        <translation>无法获取 %2 的 %1：%3。%4</translation>
    </message>
    <message>
        <source>it is not in the cache. `epilogue fetch %1` downloads it</source>
        <translation>它不在缓存中。`epilogue fetch %1` 可下载它</translation>
    </message>
    <message>
        <source>it is not in the cache, and HF_HUB_OFFLINE is set</source>
        <translation>它不在缓存中，且已设置 HF_HUB_OFFLINE</translation>
    </message>
    <message>
        <source>the Hub has no such repository, revision or file</source>
        <translation>Hub 上没有该仓库、版本或文件</translation>
    </message>
    <message>
        <source>%1 does not answer as the Hub does</source>
        <translation>%1 的应答与 Hub 不符</translation>
    </message>
    <message>
        <source>the model has no such file at commit %1</source>
        <translation>该模型在提交 %1 中没有此文件</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>Downloading %1 of %2</source>
        <translation>正在下载 %2 的 %1</translation>
    </message>
    <message>
        <source>Attention by position needs a model with attention, and items with a plot and an answer.</source>
        <translation>按位置统计注意力需要带注意力的模型，以及有情节和答案的条目。</translation>
    </message>
    <message>
        <source>There is no model “%1”. The models are: %2.</source>
        <translation>没有名为“%1”的模型。可用模型：%2。</translation>
    </message>
    <message>
        <source># Models and options

This page is the output of `epilogue models`. Give an option as `--set KEY=VALUE`, or in the Train page&apos;s form:

    epilogue train sample.epilogue --model reader --train sample-train --test sample-test --set epochs=3

“The paper” is the one that is cited under a model&apos;s name.
</source>
        <translation># 模型与选项

本页是 `epilogue models` 的输出。用 `--set KEY=VALUE` 或在训练页的表单中给出选项：

    epilogue train sample.epilogue --model reader --train sample-train --test sample-test --set epochs=3

“论文”指模型名称下引用的那篇。
</translation>
    </message>
    <message>
        <source>| Option | Default | Takes | Meaning |</source>
        <translation>| 选项 | 默认值 | 取值 | 含义 |</translation>
    </message>
    <message>
        <source>The loss became %1 at step %2 of epoch %3</source>
        <translation>损失在第 %3 轮第 %2 步变为 %1</translation>
    </message>
    <message>
        <source>Fold %1 of %2, epoch %3 of %4</source>
        <translation>第 %1/%2 折，第 %3/%4 轮</translation>
    </message>
    <message>
        <source>Held-out scores were not finite after epoch %1</source>
        <translation>第 %1 轮之后留出分数不是有限值</translation>
    </message>
    <message>
        <source>%1, in fold %2. Try a lower learning rate.</source>
        <translation>%1（第 %2 折）。请尝试更低的学习率。</translation>
    </message>
    <message>
        <source>The stored weights are damaged: the vectors do not match the vocabulary.</source>
        <translation>已存储的权重已损坏：向量与词表不符。</translation>
    </message>
    <message>
        <source>%1 has vectors for %2 of the data’s %3 distinct words, and for %4 of its tokens. Any others share one vector.</source>
        <translation>%1 覆盖了数据中 %3 个不同词里的 %2 个，以及 %4 的词元。其余的共用一个向量。</translation>
    </message>
    <message>
        <source>Frozen GloVe 6B 300d as in the paper, frozen from a file or a transformer, learned with the model, or random as a control. auto is GloVe, or learned if that cannot be downloaded.</source>
        <translation>如论文那样冻结的 GloVe 6B 300d；取自文件或 Transformer 并冻结；随模型学习；或作为对照的随机向量。auto 即 GloVe，无法下载时改为学习。</translation>
    </message>
    <message>
        <source>GloVe if available</source>
        <translation>GloVe（如可用）</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>学习得到</translation>
    </message>
    <message>
        <source>Random, frozen</source>
        <translation>随机，冻结</translation>
    </message>
    <message>
        <source>Vector size</source>
        <translation>向量维度</translation>
    </message>
    <message>
        <source>The number of values in a learned or random word vector.</source>
        <translation>学习得到的或随机的词向量的维数。</translation>
    </message>
    <message>
        <source>Items per word</source>
        <translation>每词条目数</translation>
    </message>
    <message>
        <source>With learned or random vectors, words in fewer training items share one vector.</source>
        <translation>使用学习或随机向量时，出现在更少训练条目中的词共用一个向量。</translation>
    </message>
    <message>
        <source>LSTM size</source>
        <translation>LSTM 大小</translation>
    </message>
    <message>
        <source>Hidden units of each LSTM direction.</source>
        <translation>LSTM 每个方向的隐藏单元数。</translation>
    </message>
    <message>
        <source>Scorer size</source>
        <translation>评分器大小</translation>
    </message>
    <message>
        <source>Hidden units of the score function.</source>
        <translation>评分函数的隐藏单元数。</translation>
    </message>
    <message>
        <source>Initial weights</source>
        <translation>初始权重</translation>
    </message>
    <message>
        <source>Glorot’s are larger. With the small uniform ones the score function stays nearly linear, and the plot moves all endings alike.</source>
        <translation>Glorot 的权重更大。使用较小的均匀权重时，评分函数几乎保持线性，情节对所有结局的影响相同。</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>均匀</translation>
    </message>
    <message>
        <source>Items in each step.</source>
        <translation>每步的条目数。</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>How far the right ending must outscore a wrong one before the loss is zero.</source>
        <translation>正确结局的得分须比错误结局高出多少，损失才为零。</translation>
    </message>
    <message>
        <source>The penalty on large weights in the score function. The paper gives no value.</source>
        <translation>对评分函数中较大权重的惩罚。论文未给出取值。</translation>
    </message>
    <message>
        <source>The share of a word vector’s values that is zeroed in training. The paper uses none.</source>
        <translation>训练时词向量中被置零的比例。论文未使用。</translation>
    </message>
    <message>
        <source>Score with the running average of the weights over about this many steps. 0 turns that off, as in Cai et al.</source>
        <translation>用权重在大约这么多步上的滑动平均来评分。0 表示关闭，与 Cai 等人一致。</translation>
    </message>
    <message>
        <source>Interaction</source>
        <translation>交互</translation>
    </message>
    <message>
        <source>With cosine, the score function also gets the product and the cosine of plot and ending, which makes it read the plot. The paper has none.</source>
        <translation>选择余弦后，评分函数还会得到情节与结局的乘积和余弦，从而读取情节。论文中没有这一项。</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>L2 penalty</source>
        <translation>L2 惩罚</translation>
    </message>
    <message>
        <source>Averaged steps</source>
        <translation>平均步数</translation>
    </message>
    <message>
        <source>Ending only</source>
        <translation>仅结局</translation>
    </message>
    <message>
        <source>Reads the plot with BiLSTMs, attending to it from each ending.</source>
        <translation>用 BiLSTM 读取情节，并从每个结局对其施加注意力。</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>编码器</translation>
    </message>
    <message>
        <source>HIER reads words, then sentences. FLAT reads the story as one sequence of words.</source>
        <translation>HIER 先读词再读句。FLAT 把故事当作一个词序列来读。</translation>
    </message>
    <message>
        <source>Representation</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>ENCPLOTEND encodes the plot and the ending apart. ENCSTORY encodes them together.</source>
        <translation>ENCPLOTEND 分别编码情节与结局，ENCSTORY 将二者一起编码。</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>Word removal</source>
        <translation>移除词语</translation>
    </message>
    <message>
        <source>Integrated gradients</source>
        <translation>积分梯度</translation>
    </message>
    <message>
        <source>Weigh the plot’s words by the ending, in place of averaging them.</source>
        <translation>根据结局对情节中的词加权，而不是取平均。</translation>
    </message>
    <message>
        <source>Reads only the endings. What it gets right needs no story.</source>
        <translation>只读取结局。它能答对的条目不需要故事。</translation>
    </message>
    <message>
        <source>interaction=cosine compares plot and ending, so it needs representation=plotend.</source>
        <translation>interaction=cosine 比较情节与结局，因此需要 representation=plotend。</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) have a plot or an ending over the limit of %L1 tokens, and are read only in part.</source>
        <translation>
            <numerusform>有 %n 个条目的情节或结局超过 %L1 个词元的上限，只读取其中一部分。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no file “%1”. The option %2 takes %3.</source>
        <translation>没有文件“%1”。选项 %2 接受%3。</translation>
    </message>
    <message>
        <source>There is no folder “%1”. The option %2 takes %3.</source>
        <translation>没有文件夹“%1”。选项 %2 接受%3。</translation>
    </message>
    <message>
        <source>“%1” takes %2.</source>
        <translation>“%1”应为%2。</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a list of texts</source>
        <translation>文本列表</translation>
    </message>
    <message>
        <source>an object of texts</source>
        <translation>由文本组成的对象</translation>
    </message>
    <message>
        <source>the number of an ending, counting from 1</source>
        <translation>结局的编号（从 1 起）</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>an edit has no key “%1”. Its keys are %2.</source>
        <translation>修改中没有“%1”这个键。可用的键有 %2。</translation>
    </message>
    <message>
        <source>an edit is a JSON object with an “id”.</source>
        <translation>每项修改都是带有“id”的 JSON 对象。</translation>
    </message>
    <message>
        <source>the item “%1” was already edited at %2. Join the two edits.</source>
        <translation>条目“%1”已在 %2 处修改过。请合并这两项修改。</translation>
    </message>
    <message>
        <source>%1 holds no edits.</source>
        <translation>%1 中没有任何修改。</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 至 %2 的整数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 至 %2 的数</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>一段文本</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>a folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>a Hub name, ORG/NAME</source>
        <translation>Hub 名称（ORG/NAME）</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>The option %1 takes %2, not “%3”.</source>
        <translation>选项 %1 接受%2，而不是“%3”。</translation>
    </message>
    <message>
        <source>This model has no option “%1”. Its options are: %2.</source>
        <translation>此模型没有选项“%1”。其选项有：%2。</translation>
    </message>
    <message numerus="yes">
        <source>There is no %1: this machine has %n GPU(s), counted from cuda:0.</source>
        <translation>
            <numerusform>没有 %1：本机有 %n 个 GPU，从 cuda:0 开始编号。</numerusform>
        </translation>
    </message>
    <message>
        <source>CUDA found no GPU, so this run uses the CPU. Check that nvidia-smi lists one.</source>
        <translation>CUDA 未找到 GPU，因此本次运行使用 CPU。请检查 nvidia-smi 是否列出了 GPU。</translation>
    </message>
    <message>
        <source>This build has no CUDA, so this run uses the CPU. With EPILOGUE_ENGINE=cuda, ./run makes one that has.</source>
        <translation>此构建不含 CUDA，因此本次运行使用 CPU。设置 EPILOGUE_ENGINE=cuda 后，./run 可构建含 CUDA 的版本。</translation>
    </message>
    <message>
        <source>Only the CPU encodes in int8, so this run uses fp32.</source>
        <translation>只有 CPU 能用 int8 编码，因此本次运行使用 fp32。</translation>
    </message>
    <message>
        <source>There is no device “%1”. Use auto, cpu, cuda or cuda:N.</source>
        <translation>没有设备“%1”。请使用 auto、cpu、cuda 或 cuda:N。</translation>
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
        <translation>此处理器不支持 bf16 运算，因此本次运行使用 fp32。</translation>
    </message>
    <message>
        <source>%1 ran out of memory. Lower the batch size, close other programs that use it, or train on the CPU.</source>
        <translation>%1 显存不足。请减小批大小、关闭占用它的其他程序，或改用 CPU 训练。</translation>
    </message>
    <message>
        <source>The machine ran out of memory. Lower the batch size or the model’s sizes.</source>
        <translation>本机内存不足。请减小批大小或模型规模。</translation>
    </message>
    <message>
        <source>Run %1 learned from this dataset with nothing held out, so it cannot be scored on it.</source>
        <translation>运行 %1 从此数据集学习且未留出任何条目，因此不能在其上评分。</translation>
    </message>
    <message>
        <source>Run %1 is still training. Wait for it to end, or stop it.</source>
        <translation>运行 %1 仍在训练。请等待其结束，或将其停止。</translation>
    </message>
    <message>
        <source>The weights of %1 do not fit its config.json: %2.</source>
        <translation>%1 的权重与其 config.json 不符：%2。</translation>
    </message>
    <message>
        <source>The config.json of %1 has no usable %2.</source>
        <translation>%1 的 config.json 中没有可用的 %2。</translation>
    </message>
    <message>
        <source>%1 has %2 = %3, which Epilogue does not support.</source>
        <translation>%1 的 %2 = %3，Epilogue 不支持。</translation>
    </message>
    <message>
        <source>%1 has the architecture “%2”. Epilogue runs bert, distilbert, roberta, modernbert and gpt2 here, and llama, qwen2 and qwen3 in the model language-model.</source>
        <translation>%1 的架构是“%2”。Epilogue 在此可运行 bert、distilbert、roberta、modernbert 和 gpt2，在模型 language-model 中可运行 llama、qwen2 和 qwen3。</translation>
    </message>
    <message>
        <source>%1 is not a JSON object: %2.</source>
        <translation>%1 不是 JSON 对象：%2。</translation>
    </message>
    <message>
        <source>it is a list</source>
        <translation>它是一个列表</translation>
    </message>
    <message>
        <source>%1 is over the limit of %L2 weights.</source>
        <translation>%1 超过了 %L2 个权重的上限。</translation>
    </message>
    <message>
        <source>In place of GloVe, vectors can be learned, or drawn from a transformer.</source>
        <translation>可以学习向量或从 Transformer 中提取向量来代替 GloVe。</translation>
    </message>
    <message>
        <source>Comparing stories</source>
        <translation>正在比较故事</translation>
    </message>
    <message>
        <source>The vocabulary of %1 has no whole words to draw vectors from.</source>
        <translation>%1 的词表中没有可提取向量的完整词。</translation>
    </message>
    <message>
        <source>Drawing word vectors</source>
        <translation>正在提取词向量</translation>
    </message>
    <message>
        <source>its vocabulary lacks the piece “%1”</source>
        <translation>其词表缺少片段“%1”</translation>
    </message>
    <message>
        <source>it uses %1, which Epilogue does not support</source>
        <translation>它使用了 Epilogue 不支持的 %1</translation>
    </message>
    <message>
        <source>it adds words such as “%1”, which Epilogue does not support</source>
        <translation>它添加了“%1”等词，Epilogue 不支持</translation>
    </message>
    <message>
        <source>it has ids outside the model’s %1</source>
        <translation>其 ID 超出了模型的 %1 个</translation>
    </message>
    <message>
        <source>The tokenizer of %1 cannot be used: %2.</source>
        <translation>无法使用 %1 的分词器：%2。</translation>
    </message>
    <message>
        <source>The vectors of %1 do not match its list of words.</source>
        <translation>%1 的向量与其词表不符。</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>32-bit</source>
        <translation>32 位</translation>
    </message>
    <message>
        <source>16-bit (bf16)</source>
        <translation>16 位（bf16）</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>0 takes one for each core, up to 8. The same seed and threads give the same result.</source>
        <translation>0 表示每核一个，最多 8 个。随机种子和线程数相同则结果相同。</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Passes over the training folds. Each fold keeps its best held-out epoch.</source>
        <translation>遍历训练折的次数。每折保留其留出表现最好的一轮。</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>The parts that the training set is split into, by story. Each is held out in turn.</source>
        <translation>训练集按故事划分的份数。每份轮流留出。</translation>
    </message>
    <message>
        <source>Folds to train</source>
        <translation>训练的折数</translation>
    </message>
    <message>
        <source>Train only the first few folds, for a quick look. 0 trains all.</source>
        <translation>只训练前几折，以便快速查看。0 表示全部训练。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>The number format of matrix products. auto takes bf16 on a CPU that has it in hardware.</source>
        <translation>矩阵乘法的数值格式。在硬件支持 bf16 的 CPU 上，auto 使用 bf16。</translation>
    </message>
    <message>
        <source>Seconds between saves</source>
        <translation>保存间隔（秒）</translation>
    </message>
    <message>
        <source>After an epoch, the state to resume from is saved if this long has passed. A fold that has ended is always saved.</source>
        <translation>每轮结束后，若已过去这么久，就保存可恢复的状态。已结束的折总会保存。</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n run(s)</source>
        <translation>
            <numerusform>%1，%n 次运行</numerusform>
        </translation>
    </message>
    <message>
        <source>#%1, fold %2</source>
        <translation>#%1，第 %2 折</translation>
    </message>
    <message>
        <source>This run has %1=%2. %3</source>
        <translation>本次运行使用 %1=%2。%3</translation>
    </message>
    <message>
        <source>Trying other stories’ plots</source>
        <translation>正在尝试其他故事的情节</translation>
    </message>
    <message>
        <source>It was stopped while its use of the plot was being checked. Its results are whole.</source>
        <translation>它在检查是否使用情节时被停止。其结果是完整的。</translation>
    </message>
    <message>
        <source>Its results are whole, but its use of the plot could not be checked. %1</source>
        <translation>结果是完整的，但未能检查它是否利用情节。%1</translation>
    </message>
    <message>
        <source>Try a lower learning rate, or vectors that know more of the words.</source>
        <translation>请尝试更低的学习率，或覆盖更多词的向量。</translation>
    </message>
    <message>
        <source>Fold %1 has nothing to learn from, since the other folds’ items share their endings with its own.</source>
        <translation>第 %1 折没有可学习的内容，因为其他折的条目与它的条目结局相同。</translation>
    </message>
    <message>
        <source>It may not know the items’ language.</source>
        <translation>它可能不支持这些条目的语言。</translation>
    </message>
    <message>
        <source>The model gives all of an item’s endings the same score.</source>
        <translation>模型给同一条目的所有结局打了相同的分。</translation>
    </message>
    <message>
        <source>This run belongs on %1, which this machine lacks. Resume it there, or duplicate it.</source>
        <translation>此运行属于 %1，而本机没有该设备。请在原处继续，或复制此运行。</translation>
    </message>
    <message>
        <source>“%1” is a corpus of whole stories. Training needs items with two or more endings and their answers.</source>
        <translation>“%1”是完整故事的语料库。训练需要有两个及以上结局且带答案的条目。</translation>
    </message>
    <message>
        <source>“%1” has no answers. Choose a dataset that has, and give this one as the test set.</source>
        <translation>“%1”没有答案。请选择有答案的数据集，并把此数据集用作测试集。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n item(s) with an answer. Training in %2 folds needs at least %2.</source>
        <translation>
            <numerusform>“%1”有 %n 个带答案的条目。%2 折训练至少需要 %2 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) without an answer were left out of training.</source>
        <translation>
            <numerusform>%n 个没有答案的条目未参与训练。</numerusform>
        </translation>
    </message>
    <message>
        <source>The test set is the training set, so only held-out accuracy is reported.</source>
        <translation>测试集就是训练集，因此只报告留出准确率。</translation>
    </message>
    <message>
        <source>“%1” is a version of the training set, so each item is scored by the fold that held it out. That figure is optimistic, and no test.</source>
        <translation>“%1”是训练集的一个版本，因此每个条目由留出它的那一折评分。该数字偏乐观，不能算作测试。</translation>
    </message>
    <message>
        <source>They inflate the test accuracy, unless they are left out.</source>
        <translation>若不将其排除，它们会虚增测试准确率。</translation>
    </message>
    <message>
        <source>The items will be sent to %1, in up to %2 requests. If that is another computer, they leave this one.</source>
        <translation>条目将被发送到 %1，最多 %2 个请求。如果那是另一台计算机，它们就会离开本机。</translation>
    </message>
    <message>
        <source>“%1” has no answers, so it gets predictions but no accuracy.</source>
        <translation>“%1”没有答案，因此只有预测，没有准确率。</translation>
    </message>
    <message>
        <source>%1 learns from a corpus of whole stories, such as ROCStories. Choose one.</source>
        <translation>%1 需从 ROCStories 这类完整故事的语料库学习。请选择一个。</translation>
    </message>
    <message>
        <source>They are left out of the test.</source>
        <translation>它们不计入测试。</translation>
    </message>
    <message>
        <source>%1 does not use a corpus.</source>
        <translation>%1 不使用语料库。</translation>
    </message>
    <message>
        <source>#%1 %2</source>
        <translation>#%1 %2</translation>
    </message>
    <message>
        <source> ⚠ %L1 seen in training</source>
        <translation> ⚠ 训练中见过 %L1 个</translation>
    </message>
    <message>
        <source>%1, held out (optimistic)</source>
        <translation>%1，留出（偏乐观）</translation>
    </message>
    <message>
        <source>%1, best fold</source>
        <translation>%1，最佳折</translation>
    </message>
    <message>
        <source>%1, all folds together</source>
        <translation>%1，所有折合并</translation>
    </message>
    <message>
        <source>%1, endings alone: %2</source>
        <translation>%1，仅看结局：%2</translation>
    </message>
    <message>
        <source>Whole story, attention LSTM</source>
        <translation>完整故事，注意力 LSTM</translation>
    </message>
    <message>
        <source>Whole story, LSTM</source>
        <translation>完整故事，LSTM</translation>
    </message>
    <message numerus="yes">
        <source>It has met %Ln item(s) of this dataset in training.</source>
        <translation>
            <numerusform>它在训练中见过此数据集的 %Ln 个条目。</numerusform>
        </translation>
    </message>
    <message>
        <source> ⚠ leak</source>
        <translation> ⚠ 泄漏</translation>
    </message>
    <message>
        <source>on %1 held-out items of “%2”</source>
        <translation>在“%2”的 %1 个留出条目上</translation>
    </message>
    <message>
        <source>on %1 items of “%2”</source>
        <translation>在“%2”的 %1 个条目上</translation>
    </message>
    <message>
        <source>This run uses the plot: with another story’s plot, its accuracy %1 falls from %2 to %3.</source>
        <translation>此运行使用了情节：换成其他故事的情节后，其%1的准确率从 %2 降至 %3。</translation>
    </message>
    <message>
        <source>The plot is unused: another story’s plot changes %1 of this run’s answers %2.</source>
        <translation>情节未被使用：%2，其他故事的情节只改变了此运行的 %1 个答案。</translation>
    </message>
    <message>
        <source>The plot is not shown to help: another story’s plot changes %1 of this run’s answers %2, and its accuracy goes from %3 to %4, which is no reliable fall.</source>
        <translation>未能证明情节有帮助：换成另一个故事的情节后，此运行%2有 %1 个答案改变，准确率从 %3 变为 %4，并非可靠的下降。</translation>
    </message>
    <message>
        <source>Items that chose a run’s epochs must show a larger fall than others.</source>
        <translation>用于选择轮次的条目须显示出比其他条目更大的下降。</translation>
    </message>
    <message>
        <source>The plot is unused: this run is given only the endings.</source>
        <translation>情节未被使用：此运行只得到结局。</translation>
    </message>
    <message>
        <source>Whether this run uses the plot has not been checked.</source>
        <translation>尚未检查此运行是否使用情节。</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>已发散</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>已坍缩</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>To be cancelled on %1</source>
        <translation>将在 %1 上取消</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a safetensors file.</source>
        <translation>%1 已损坏，或不是 safetensors 文件。</translation>
    </message>
    <message>
        <source>The weight “%1” has the type %2. Epilogue reads F32, F16 and BF16.</source>
        <translation>权重“%1”的类型是 %2。Epilogue 可读取 F32、F16 和 BF16。</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>正在评分</translation>
    </message>
    <message>
        <source>The inverse of scikit-learn’s C.</source>
        <translation>scikit-learn 中 C 的倒数。</translation>
    </message>
    <message>
        <source>A feature must occur in this many training endings. The paper has 5.</source>
        <translation>特征至少须出现在这么多个训练结局中。论文中为 5。</translation>
    </message>
    <message>
        <source>Plain words</source>
        <translation>原词</translation>
    </message>
    <message>
        <source>Add words and bigrams as they stand. The paper has only their classes.</source>
        <translation>按原样加入词和二元组。论文只用其类别。</translation>
    </message>
    <message>
        <source>Use IDF</source>
        <translation>使用 IDF</translation>
    </message>
    <message>
        <source>Weigh features by inverse document frequency. The paper does not.</source>
        <translation>按逆文档频率对特征加权。论文未这样做。</translation>
    </message>
    <message>
        <source>Logistic regression on the endings’ style. A corpus adds language-model features.</source>
        <translation>基于结局风格的逻辑回归。提供语料库可加入语言模型特征。</translation>
    </message>
    <message>
        <source>Style + language model</source>
        <translation>风格 + 语言模型</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>风格</translation>
    </message>
    <message>
        <source>letters “%1”</source>
        <translation>字母“%1”</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>length in tokens</source>
        <translation>词元长度</translation>
    </message>
    <message>
        <source>Extracting style features</source>
        <translation>正在提取风格特征</translation>
    </message>
    <message>
        <source>Run %1 holds imported predictions, and no model to score anything new with.</source>
        <translation>运行 %1 只有导入的预测，没有可为新内容评分的模型。</translation>
    </message>
    <message>
        <source>Run %1 has no weights to score with: it is %2, and has not completed a fold.</source>
        <translation>运行 %1 没有可用于评分的权重：其状态为 %2，且尚未完成任何一折。</translation>
    </message>
    <message>
        <source>The weights of run %1 were dropped, so it cannot score anything new.</source>
        <translation>运行 %1 的权重已丢弃，无法为新内容评分。</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>The pretrained model. The run records its commit.</source>
        <translation>预训练模型。运行会记录其提交版本。</translation>
    </message>
    <message>
        <source>Most tokens</source>
        <translation>最多词元数</translation>
    </message>
    <message>
        <source>The most tokens of a plot and an ending together that are read. A longer plot loses its beginning.</source>
        <translation>情节与结局合计最多读取的词元数。过长的情节会丢掉开头。</translation>
    </message>
    <message>
        <source>All items have the same plot, so there is no other to give them.</source>
        <translation>所有条目的情节都相同，没有别的情节可换。</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) reach the limit of %1 tokens. What is over it is not read.</source>
        <translation>
            <numerusform>有 %n 个条目达到 %1 个词元的上限。超出部分不会读取。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 does not give the likelihoods of a prompt’s tokens. Use ask=letter.</source>
        <translation>%1 不提供提示中各词元的似然。请使用 ask=letter。</translation>
    </message>
    <message>
        <source>The server gives no likelihoods, so it was asked for a letter, and the option score plays no part.</source>
        <translation>服务器不提供似然，因此改为让它回答字母，选项 score 不起作用。</translation>
    </message>
    <message>
        <source>The weights of %1 are no longer those that this run started from.</source>
        <translation>%1 的权重已不是本次运行开始时的权重。</translation>
    </message>
    <message>
        <source>Opening the checkpoint</source>
        <translation>正在打开检查点</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>The whole story</source>
        <translation>整个故事</translation>
    </message>
    <message>
        <source>Endings only</source>
        <translation>仅结局</translation>
    </message>
    <message>
        <source>The text that the model reads. What it gets right from the endings alone needs no story.</source>
        <translation>模型读取的文本。仅凭结局就能答对的条目不需要故事。</translation>
    </message>
    <message>
        <source>AdamW’s step size at its peak. After the warm-up it falls linearly to 0.</source>
        <translation>AdamW 的峰值步长。预热后线性降至 0。</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>预热</translation>
    </message>
    <message>
        <source>The share of all steps over which the learning rate rises.</source>
        <translation>学习率上升阶段占总步数的比例。</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>权重衰减</translation>
    </message>
    <message>
        <source>How strongly AdamW shrinks the weight matrices.</source>
        <translation>AdamW 收缩权重矩阵的强度。</translation>
    </message>
    <message>
        <source>The share of the hidden states’ values that is zeroed in training.</source>
        <translation>训练时隐藏状态中被置零的比例。</translation>
    </message>
    <message>
        <source>Reads the plot once</source>
        <translation>只读一遍情节</translation>
    </message>
    <message>
        <source>The endings see the plot, but the plot does not see them, so it is computed once for all of them. That is faster, and less accurate.</source>
        <translation>结局能看到情节，而情节看不到结局，因此情节只需计算一次。这样更快，但准确率较低。</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>阅读器</translation>
    </message>
    <message>
        <source>A small pretrained transformer that reads the whole story. It trains in minutes on a laptop.</source>
        <translation>阅读整个故事的小型预训练 Transformer。在笔记本电脑上几分钟即可训练完成。</translation>
    </message>
    <message>
        <source>Fine-tunes a pretrained transformer, on the whole story or the endings only.</source>
        <translation>在整个故事或仅在结局上微调预训练的 Transformer。</translation>
    </message>
    <message>
        <source>%1, ending only</source>
        <translation>%1，仅结局</translation>
    </message>
    <message>
        <source>%1 does not predict the next word. Zero-shot choice needs a gpt2 model.</source>
        <translation>%1 不预测下一个词。零样本选择需要 gpt2 模型。</translation>
    </message>
    <message>
        <source>score=gain measures what the plot adds, so it needs plot=true.</source>
        <translation>score=gain 衡量情节带来的增益，因此需要 plot=true。</translation>
    </message>
    <message>
        <source>Takes the ending that GPT-2 finds likeliest. It learns nothing from the data.</source>
        <translation>选择 GPT-2 认为最可能的结局。它不从数据中学习。</translation>
    </message>
    <message>
        <source>Without the plot, each ending is scored as the start of a text.</source>
        <translation>没有情节时，每个结局都作为文本开头来评分。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>The ending’s log-likelihood per token, its sum, or what the sum gains from the plot.</source>
        <translation>结局的每词元对数似然、其总和，或总和因情节而得的增益。</translation>
    </message>
    <message>
        <source>Per token</source>
        <translation>每词元</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>The prompt “%1” has %2, which stands for nothing there.</source>
        <translation>提示“%1”中的 %2 在那里不代表任何内容。</translation>
    </message>
    <message>
        <source>A GPT-2, Llama, SmolLM, Qwen2 or Qwen3 model for the engine. The run records its commit.</source>
        <translation>供引擎使用的 GPT-2、Llama、SmolLM、Qwen2 或 Qwen3 模型。运行会记录其提交。</translation>
    </message>
    <message>
        <source>Or endpoint</source>
        <translation>或端点</translation>
    </message>
    <message>
        <source>In place of a checkpoint, an OpenAI-compatible server’s address up to /v1. The items are sent there. A key is read from EPILOGUE_API_KEY.</source>
        <translation>代替检查点：兼容 OpenAI 的服务器地址，写到 /v1 为止。条目会被发送到那里。密钥从 EPILOGUE_API_KEY 读取。</translation>
    </message>
    <message>
        <source>Its model</source>
        <translation>其模型</translation>
    </message>
    <message>
        <source>The model’s name on that server. Kept answers are told apart by it, so give each model its own.</source>
        <translation>该服务器上的模型名称。保存的回答按它区分，所以每个模型都应有自己的名称。</translation>
    </message>
    <message>
        <source>Ask for</source>
        <translation>询问方式</translation>
    </message>
    <message>
        <source>Each ending’s likelihood, or a letter from a list, once for each rotation of the list. auto takes likelihoods where they can be had.</source>
        <translation>每个结局的似然，或从列表中选一个字母（列表每轮换一次问一次）。auto 在可得时使用似然。</translation>
    </message>
    <message>
        <source>Likelihoods</source>
        <translation>似然</translation>
    </message>
    <message>
        <source>A letter</source>
        <translation>一个字母</translation>
    </message>
    <message>
        <source>An ending’s log-likelihood: summed (acc in lm-evaluation-harness), per character (acc_norm), per token, or what the sum gains from the plot.</source>
        <translation>结局的对数似然：求和（lm-evaluation-harness 的 acc）、按字符（acc_norm）、按词元，或总和因情节而增加的量。</translation>
    </message>
    <message>
        <source>Per character</source>
        <translation>按字符</translation>
    </message>
    <message>
        <source>Gain from the plot</source>
        <translation>情节增益</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>What an ending follows. {plot} stands for the plot, and \n for a line break.</source>
        <translation>结局之前的文本。{plot} 代表情节，\n 代表换行。</translation>
    </message>
    <message>
        <source>Letter prompt</source>
        <translation>字母提示</translation>
    </message>
    <message>
        <source>What asks for a letter. {options} stands for the list.</source>
        <translation>用来询问字母的文本。{options} 代表列表。</translation>
    </message>
    <message>
        <source>Without the plot, {plot} is empty.</source>
        <translation>不读情节时，{plot} 为空。</translation>
    </message>
    <message>
        <source>Another plot</source>
        <translation>别的情节</translation>
    </message>
    <message>
        <source>Each item gets the plot of another story.</source>
        <translation>每个条目都换上另一个故事的情节。</translation>
    </message>
    <message>
        <source>Chat template</source>
        <translation>对话模板</translation>
    </message>
    <message>
        <source>In the engine, the prompt is a user’s message in the checkpoint’s chat format.</source>
        <translation>在引擎中，提示是按检查点的对话格式写成的用户消息。</translation>
    </message>
    <message>
        <source>The most tokens that the engine reads. A longer prompt loses its beginning.</source>
        <translation>引擎最多读取的词元数。更长的提示会失去开头。</translation>
    </message>
    <message>
        <source>Answer tokens</source>
        <translation>回答词元数</translation>
    </message>
    <message>
        <source>The most that a server may write for a letter. A model that reasons first needs thousands.</source>
        <translation>服务器回答字母时最多可写多少。先推理再作答的模型需要数千个。</translation>
    </message>
    <message>
        <source>Requests at once</source>
        <translation>并发请求数</translation>
    </message>
    <message>
        <source>How many requests a server is sent side by side.</source>
        <translation>同时向服务器发送多少个请求。</translation>
    </message>
    <message>
        <source>Give a checkpoint or an endpoint, not both.</source>
        <translation>请给出检查点或端点之一，不要同时给出。</translation>
    </message>
    <message>
        <source>served_model needs an endpoint.</source>
        <translation>served_model 需要一个端点。</translation>
    </message>
    <message>
        <source>chat is for the engine. A server applies its own template when it is asked for a letter.</source>
        <translation>chat 只用于引擎。服务器在被询问字母时会使用自己的模板。</translation>
    </message>
    <message>
        <source>swap gives another story’s plot, so it needs plot=true.</source>
        <translation>swap 会给出另一个故事的情节，因此需要 plot=true。</translation>
    </message>
    <message>
        <source>Both prompts need {plot}, and letter_prompt needs {options} too.</source>
        <translation>两个提示都需要 {plot}，letter_prompt 还需要 {options}。</translation>
    </message>
    <message>
        <source>%1, zero-shot</source>
        <translation>%1，零样本</translation>
    </message>
    <message>
        <source>%1, zero-shot, ending only</source>
        <translation>%1，零样本，仅结局</translation>
    </message>
    <message>
        <source>The stored item “%1” is damaged.</source>
        <translation>已存储的条目“%1”已损坏。</translation>
    </message>
    <message>
        <source>The project already has a dataset named “%1”. Choose another name.</source>
        <translation>项目中已有名为“%1”的数据集。请另选名称。</translation>
    </message>
    <message>
        <source>Saving and indexing</source>
        <translation>正在保存并建立索引</translation>
    </message>
    <message>
        <source>Saving the items</source>
        <translation>正在保存条目</translation>
    </message>
    <message>
        <source>“%1” is not a corpus: its items have several endings.</source>
        <translation>“%1”不是语料库：其条目有多个结局。</translation>
    </message>
    <message>
        <source>“%1” is a corpus of whole stories, with no endings to choose between.</source>
        <translation>“%1”是完整故事的语料库，没有可供选择的结局。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is used by %n run(s), which would have to be deleted first.</source>
        <translation>
            <numerusform>有 %n 次运行使用了“%1”，须先将其删除。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is used by a study, which would have to be deleted first.</source>
        <translation>有研究使用了“%1”，须先将其删除。</translation>
    </message>
    <message>
        <source>The dataset is no longer in the project.</source>
        <translation>该数据集已不在项目中。</translation>
    </message>
    <message>
        <source>There is no dataset named “%1”. The project has none yet.</source>
        <translation>没有名为“%1”的数据集。项目中还没有数据集。</translation>
    </message>
    <message>
        <source>There is no dataset named “%1”. The project has: %2.</source>
        <translation>没有名为“%1”的数据集。项目中有：%2。</translation>
    </message>
    <message>
        <source>“%1” has no item with the id “%2”.</source>
        <translation>“%1”中没有 ID 为“%2”的条目。</translation>
    </message>
    <message>
        <source>The item is no longer in the project.</source>
        <translation>该条目已不在项目中。</translation>
    </message>
    <message>
        <source>Model-written for Epilogue, with planted ending cues</source>
        <translation>由模型为 Epilogue 编写，结局中特意植入了线索</translation>
    </message>
    <message>
        <source>Model-written for Epilogue; each wrong ending is another story’s right one</source>
        <translation>由模型为 Epilogue 撰写；每个错误结局都是另一个故事的正确结局</translation>
    </message>
    <message>
        <source>Model-written for Epilogue, on eight themes</source>
        <translation>由模型为 Epilogue 撰写，共八个主题</translation>
    </message>
    <message>
        <source>Merging %1</source>
        <translation>正在合并 %1</translation>
    </message>
    <message>
        <source>The project that came back does not hold run %1.</source>
        <translation>取回的项目中没有运行 %1。</translation>
    </message>
    <message>
        <source>The name “%1” was taken, so the newcomer is “%2”.</source>
        <translation>名称“%1”已被占用，新加入的改名为“%2”。</translation>
    </message>
    <message>
        <source>“%1” differs between the projects. This project’s was kept.</source>
        <translation>“%1”在两个项目中不同。已保留本项目的版本。</translation>
    </message>
    <message>
        <source>Both drafts of “%1” edit some of the same items. This project’s edits were kept.</source>
        <translation>“%1”的两份草稿修改了部分相同的条目。已保留本项目的修改。</translation>
    </message>
    <message>
        <source>“%1” has another parent in the other project. This project’s was kept.</source>
        <translation>“%1”在另一项目中有不同的上一版本。已保留本项目的。</translation>
    </message>
    <message>
        <source>“%1” had not ended. Merge again once it has.</source>
        <translation>“%1”尚未结束。请在其结束后再次合并。</translation>
    </message>
    <message>
        <source>“%1” is excluded in the other project, and now here too.</source>
        <translation>“%1”在另一个项目中已被排除，现在在此处也被排除。</translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s) of “%1” differ between the projects. This project’s were kept.</source>
        <translation>
            <numerusform>“%1”有 %n 个回答在两个项目中不同。已保留本项目的回答。</numerusform>
        </translation>
    </message>
    <message>
        <source>New here: datasets %L1, runs %L2, studies %L3, answers %L4.</source>
        <translation>新增：数据集 %L1 个，运行 %L2 次，研究 %L3 项，回答 %L4 个。</translation>
    </message>
    <message>
        <source>A project cannot be merged into itself.</source>
        <translation>项目不能与自身合并。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名称不能为空。</translation>
    </message>
    <message>
        <source>The participant is no longer in the study.</source>
        <translation>该参与者已不在研究中。</translation>
    </message>
    <message>
        <source>The study already has a participant named “%1”.</source>
        <translation>研究中已有名为“%1”的参与者。</translation>
    </message>
    <message>
        <source>Excluding a participant needs a reason.</source>
        <translation>排除参与者需要说明理由。</translation>
    </message>
    <message>
        <source>%1 has project format %2, which is newer than this Epilogue can read (format %3). Update Epilogue to open it. The file was not changed.</source>
        <translation>%1 的项目格式为 %2，比此版本 Epilogue 能读取的（格式 %3）更新。请更新 Epilogue 后再打开。文件未被改动。</translation>
    </message>
    <message>
        <source>%1 is not an Epilogue project. The file was not changed.</source>
        <translation>%1 不是 Epilogue 项目。文件未被改动。</translation>
    </message>
    <message>
        <source>%1 is a folder, not a project.</source>
        <translation>%1 是文件夹，不是项目。</translation>
    </message>
    <message>
        <source>There is no project at %1.</source>
        <translation>%1 处没有项目。</translation>
    </message>
    <message>
        <source>%1 is on a network drive, and another program has it open in a way that is safe only on a local disk. Close it there first.</source>
        <translation>%1 位于网络驱动器上，而另一个程序正以仅在本地磁盘上才安全的方式打开它。请先在那里关闭。</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name for the new project.</source>
        <translation>%1 已存在。请为新项目另选名称。</translation>
    </message>
    <message>
        <source>That is the open project itself. Choose another name for the copy.</source>
        <translation>这就是当前打开的项目。请为副本另选名称。</translation>
    </message>
    <message>
        <source>%1 is open in another window, or was not closed properly. Close it, or choose another name for the copy.</source>
        <translation>%1 已在另一窗口中打开，或未正常关闭。请将其关闭，或为副本另选名称。</translation>
    </message>
    <message>
        <source>The other project is damaged. Nothing was merged.</source>
        <translation>另一个项目已损坏。未合并任何内容。</translation>
    </message>
    <message>
        <source>The project already has a rule named “%1”. Choose another name.</source>
        <translation>项目中已有名为“%1”的规则。请另选名称。</translation>
    </message>
    <message>
        <source>The project already has a sentiment analyser named “%1”. Choose another name.</source>
        <translation>项目中已有名为“%1”的情感分析器。请另选名称。</translation>
    </message>
    <message>
        <source>The sentiment analyser is no longer in the project.</source>
        <translation>该情感分析器已不在项目中。</translation>
    </message>
    <message>
        <source>Run %1 was sent to %2, and is not back. Collect or cancel it on the Train page, or with `epilogue jobs`.</source>
        <translation>运行 %1 已发往 %2，尚未返回。请在“训练”页或用 `epilogue jobs` 取回或取消。</translation>
    </message>
    <message>
        <source>Run %1 is under way on %2. If its program there has ended, say so with Stop in the window, or with `epilogue mark-interrupted`.</source>
        <translation>运行 %1 正在 %2 上进行。如果那里的程序已经结束，请在窗口中点击“停止”，或使用 `epilogue mark-interrupted`。</translation>
    </message>
    <message>
        <source>“%1” has not ended. Stop it before deleting anything of it.</source>
        <translation>“%1”尚未结束。请先停止，再删除其内容。</translation>
    </message>
    <message>
        <source>Run %1 is %2. Only a stopped, interrupted or failed run that has kept its weights can be resumed.</source>
        <translation>运行 %1 的状态为 %2。只有已停止、已中断或失败且保留了权重的运行才能继续。</translation>
    </message>
    <message>
        <source>The project has no run %1.</source>
        <translation>项目中没有运行 %1。</translation>
    </message>
    <message>
        <source>This dataset already has a slice named “%1”. Choose another name.</source>
        <translation>此数据集已有名为“%1”的切片。请另选名称。</translation>
    </message>
    <message>
        <source>The dataset has no slice named “%1”.</source>
        <translation>该数据集没有名为“%1”的切片。</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>its drive cannot lock files (%1). Copy it to another drive</source>
        <translation>其所在驱动器无法锁定文件（%1）。请将它复制到其他驱动器</translation>
    </message>
    <message>
        <source>the disk is full or failing (%1)</source>
        <translation>磁盘已满或出现故障（%1）</translation>
    </message>
    <message>
        <source>another program is keeping it locked</source>
        <translation>另一个程序锁定了它</translation>
    </message>
    <message>
        <source>it or its folder is read-only, or its disk was full when it was opened</source>
        <translation>它或其文件夹为只读，或打开时磁盘已满</translation>
    </message>
    <message>
        <source>the file is damaged or incomplete</source>
        <translation>文件已损坏或不完整</translation>
    </message>
    <message>
        <source>Cannot use the project %1: %2.</source>
        <translation>无法使用项目 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>无法打开 %1：%2。</translation>
    </message>
    <message>
        <source>The study has answers, so its design can no longer change.</source>
        <translation>该研究已有回答，其设计不能再更改。</translation>
    </message>
    <message>
        <source>The project already has a study named “%1”. Choose another name.</source>
        <translation>项目中已有名为“%1”的研究。请另选名称。</translation>
    </message>
    <message>
        <source>There is no study named “%1”. The project has none yet.</source>
        <translation>没有名为“%1”的研究。项目中还没有研究。</translation>
    </message>
    <message>
        <source>There is no study named “%1”. The project has: %2.</source>
        <translation>没有名为“%1”的研究。项目中有：%2。</translation>
    </message>
    <message>
        <source>The study is no longer in the project.</source>
        <translation>该研究已不在项目中。</translation>
    </message>
    <message>
        <source>A row of %1 belongs to something that is missing from %2.</source>
        <translation>%1 中有一行所属的对象在 %2 中缺失。</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>运行：%1</translation>
    </message>
    <message>
        <source>The predictions of: %1</source>
        <translation>以下运行的预测：%1</translation>
    </message>
    <message>
        <source>Stories labelled with an arc: %L1</source>
        <translation>已标注故事弧的故事：%L1</translation>
    </message>
    <message numerus="yes">
        <source>A draft with %Ln edit(s)</source>
        <translation>
            <numerusform>含 %Ln 项修改的草稿</numerusform>
        </translation>
    </message>
    <message>
        <source>What it shows of the changes in: %1</source>
        <translation>它所显示的以下版本的改动：%1</translation>
    </message>
    <message>
        <source>Studies: %1</source>
        <translation>研究：%1</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %Ln answer(s)</source>
        <translation>
            <numerusform>%1（含 %Ln 个回答）</numerusform>
        </translation>
    </message>
    <message>
        <source>Slices: %1</source>
        <translation>切片：%1</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>适用比例</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Where it applies</source>
        <translation>适用时</translation>
    </message>
    <message>
        <source>Sentiment is by %1.</source>
        <translation>情感由 %1 判定。</translation>
    </message>
    <message>
        <source>The trigrams are from “%1”.</source>
        <translation>三元组来自“%1”。</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>线索</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>线索</translation>
    </message>
    <message>
        <source>%1 of %2 words and bigrams give the answer away, by a sign test at a false discovery rate of 5%.</source>
        <translation>按错误发现率为 5% 的符号检验，%2 个词和二元词组中有 %1 个泄露答案。</translation>
    </message>
    <message>
        <source>The most significant cues in “%1”.</source>
        <translation>“%1”中最显著的线索。</translation>
    </message>
    <message>
        <source>Only items count in which some endings have the cue and others lack it. Right: the right ending is among those that have it. Effect: how far the share of Right lies from chance, in points. A cue with a positive effect marks right endings.</source>
        <translation>只统计部分结局含该线索而其余不含的条目。正确：正确结局在含该线索的结局之中。效应：“正确”的占比与随机水平相差多少个百分点。效应为正的线索标志着正确结局。</translation>
    </message>
    <message>
        <source>Above chance</source>
        <translation>高于随机</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>按 %1</translation>
    </message>
    <message>
        <source>%1 on “%2”, by %3.</source>
        <translation>%1 在“%2”上的结果，按 %3 分组。</translation>
    </message>
    <message>
        <source>The 95% intervals are corrected for the number of groups.</source>
        <translation>95% 区间已按组数校正。</translation>
    </message>
    <message>
        <source>Other dataset</source>
        <translation>其他数据集</translation>
    </message>
    <message>
        <source>Items with a plot from it</source>
        <translation>情节出自其中的条目</translation>
    </message>
    <message>
        <source>With the same endings too</source>
        <translation>结局也相同</translation>
    </message>
    <message>
        <source>But another answer</source>
        <translation>但答案不同</translation>
    </message>
    <message>
        <source>Others with most of their text from it</source>
        <translation>大部分文本出自其中的其他条目</translation>
    </message>
    <message>
        <source>Items of “%1” that may be flawed.</source>
        <translation>“%1”中可能有缺陷的条目。</translation>
    </message>
    <message>
        <source>Texts were compared by a program, and a likeness can be harmless.</source>
        <translation>文本由程序比较，相似未必有害。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s), of which %L1 have an answer.</source>
        <translation>
            <numerusform>共 %Ln 个条目，其中 %L1 个有答案。</numerusform>
        </translation>
    </message>
    <message>
        <source>The items come from “%1” (%2), whose licence and credits apply.</source>
        <translation>条目来自“%1”（%2），适用其许可和署名要求。</translation>
    </message>
    <message>
        <source>Mirrored pairs, whose endings are the same and whose answers differ: %L1. The field %2 links them.</source>
        <translation>结局相同而答案不同的镜像对：%L1。字段 %2 将它们关联。</translation>
    </message>
    <message>
        <source>Items with text that the model %1 wrote: %2. They have the field %3.</source>
        <translation>含有模型 %1 所写文本的条目：%2。它们带有字段 %3。</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>审查</translation>
    </message>
    <message>
        <source>Flaw</source>
        <translation>缺陷</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>改动</translation>
    </message>
    <message>
        <source>Since “%1”: %2.</source>
        <translation>自“%1”以来：%2。</translation>
    </message>
    <message numerus="yes">
        <source>The table leaves out %Ln further cue(s).</source>
        <translation>
            <numerusform>表中省略了另外 %Ln 条线索。</numerusform>
        </translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>id, plot, endings, and the answer, counting from 1</source>
        <translation>ID、情节、结局和答案（从 1 起）</translation>
    </message>
    <message>
        <source>the same in the layout of Story Cloze</source>
        <translation>同样的内容，采用 Story Cloze 的格式</translation>
    </message>
    <message>
        <source>every change since the original, version by version, with its reason</source>
        <translation>自原始版本以来的每项改动及其理由，按版本排列</translation>
    </message>
    <message>
        <source>the items with an answer, as a task for lm-evaluation-harness</source>
        <translation>有答案的条目，作为 lm-evaluation-harness 的任务</translation>
    </message>
    <message>
        <source>Run the task from this folder:</source>
        <translation>在此文件夹中运行该任务：</translation>
    </message>
    <message>
        <source>Audited with Epilogue %1. SHA-256 of the items: %2</source>
        <translation>由 Epilogue %1 审查。条目的 SHA-256：%2</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>词语</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>Helps by</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Last sentence</source>
        <translation>最后一句</translation>
    </message>
    <message>
        <source>%1 before the last</source>
        <translation>末句之前第 %1 句</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln item(s), no sentence of the plot moves the odds by as much as 5% on average.</source>
        <translation>
            <numerusform>在 %Ln 个条目上，情节中没有哪一句能使几率平均变动 5%。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln item(s), a sentence moves the odds about %1, and no one position is shown to matter most.</source>
        <translation>
            <numerusform>在 %Ln 个条目上，一句话使几率变动约 %1，且未能表明哪个位置最重要。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln item(s), the plot’s last sentence matters most: it moves the odds %1 on average.</source>
        <translation>
            <numerusform>在 %Ln 个条目上，情节的最后一句最重要：它使几率平均变动 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln item(s), the sentence %1 before the last matters most: it moves the odds %2 on average.</source>
        <translation>
            <numerusform>在 %Ln 个条目上，末句之前第 %1 句最重要：它使几率平均变动 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reliance needs a run that has ended, and items with a plot and an answer that it has not learned from.</source>
        <translation>需要一个已结束的运行，以及它未学习过的、带情节和答案的条目。</translation>
    </message>
    <message>
        <source>A tie earns its share. p is of a sign test for a lead over guessing, corrected for all that was tried. Rules that saw the plot are no part of the verdict.</source>
        <translation>并列按比例计分。p 来自检验是否优于猜测的符号检验，并已针对所有尝试校正。看过情节的规则不计入结论。</translation>
    </message>
    <message>
        <source>Reads the story</source>
        <translation>阅读故事</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人类</translation>
    </message>
    <message>
        <source>Published figures for “%1” that were measured here too.</source>
        <translation>“%1”的已发表数字中在此也测量过的部分。</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>A held-out figure is optimistic, since the same items chose the run’s epochs.</source>
        <translation>留出数字偏乐观，因为同一批条目选定了该运行的轮次。</translation>
    </message>
    <message>
        <source>⚠ marks a figure that means little; the table of results says why.</source>
        <translation>⚠ 表示该数字意义不大；结果表说明了原因。</translation>
    </message>
    <message>
        <source>Results on “%1”.</source>
        <translation>“%1”上的结果。</translation>
    </message>
    <message>
        <source>%1 on “%2”, with the plots spoiled.</source>
        <translation>%1 在“%2”上，情节被破坏后的结果。</translation>
    </message>
    <message>
        <source>%1, apart from this set’s own items</source>
        <translation>%1，不含本集合自身的条目</translation>
    </message>
    <message>
        <source>Leaks and flaws</source>
        <translation>泄漏与缺陷</translation>
    </message>
    <message>
        <source>Items of “%1” that occur in other datasets.</source>
        <translation>“%1”中也出现在其他数据集里的条目。</translation>
    </message>
    <message>
        <source>Do the runs use the plot?</source>
        <translation>各运行是否使用情节？</translation>
    </message>
    <message>
        <source>Simple rules on “%1”.</source>
        <translation>“%1”上的简单规则。</translation>
    </message>
    <message>
        <source>Each run is checked on items of its own dataset that it has not learned from.</source>
        <translation>每个运行都在其自身数据集中未学习过的条目上接受检查。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Beside the published figures</source>
        <translation>与已发表数据对照</translation>
    </message>
    <message>
        <source>The systems on “%1”. Rules for rare cues are shown only if they beat guessing.</source>
        <translation>“%1”上的系统。针对少见线索的规则仅在胜过猜测时显示。</translation>
    </message>
    <message>
        <source>Controls for %1</source>
        <translation>%1 的对照实验</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>%1, %2 and %3 themes on three levels.</source>
        <translation>三层各有 %1、%2 和 %3 个主题。</translation>
    </message>
    <message>
        <source>They have not been checked yet.</source>
        <translation>它们尚未经过检验。</translation>
    </message>
    <message>
        <source>The first level is stable: %1, where noise reaches %2.</source>
        <translation>第一层是稳定的：%1，而噪声为 %2。</translation>
    </message>
    <message>
        <source>They may be arbitrary: the first level’s stability is %1, and noise reaches %2.</source>
        <translation>它们可能是任意的：第一层的稳定性为 %1，而噪声也有 %2。</translation>
    </message>
    <message>
        <source>The first level is loose: its stability of %1 beats noise at %2, but another sample would give other themes.</source>
        <translation>第一层较松散：其稳定性 %1 高于噪声的 %2，但换一个样本会得到别的主题。</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>故事</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>稳定性</translation>
    </message>
    <message>
        <source>Further phrases</source>
        <translation>其他短语</translation>
    </message>
    <message>
        <source>The checks come after the map.</source>
        <translation>检验在地图之后进行。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The first level follows none of the things below by as much as %1.</source>
        <translation>第一层与下列各项的关联都不到 %1。</translation>
    </message>
    <message>
        <source>The first level partly follows: %1.</source>
        <translation>第一层部分地取决于：%1。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>Stability, given the level above</source>
        <translation>给定上一层时的稳定性</translation>
    </message>
    <message>
        <source>Stability of noise</source>
        <translation>噪声的稳定性</translation>
    </message>
    <message>
        <source>Adjusted Rand with seed %1</source>
        <translation>与种子 %1 的调整兰德指数</translation>
    </message>
    <message>
        <source>Follows: %1</source>
        <translation>取决于：%1</translation>
    </message>
    <message>
        <source>No arc is reliably commoner or rarer than among the same stories with their sentences shuffled.</source>
        <translation>与打乱句子的同一批故事相比，没有哪种弧线可靠地更多或更少。</translation>
    </message>
    <message>
        <source>The order of the sentences most favours “%1”: %2 of the stories, against %3 when they are shuffled.</source>
        <translation>句子的顺序最偏向“%1”：占故事的 %2，打乱后为 %3。</translation>
    </message>
    <message>
        <source>The order of the sentences most avoids “%1”: %2 of the stories, against %3 when they are shuffled.</source>
        <translation>句子的顺序最回避“%1”：占故事的 %2，打乱后为 %3。</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>弧线</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>打乱后</translation>
    </message>
    <message>
        <source>No arc is reliably commoner in one of these themes than in the others.</source>
        <translation>没有哪种弧线在其中某个主题里可靠地多于其他主题。</translation>
    </message>
    <message>
        <source>The widest gap: %1 of “%2” have the arc “%3”, against %4 of the other themes.</source>
        <translation>差距最大的是：“%2”中有 %1 的弧线为“%3”，其他主题为 %4。</translation>
    </message>
    <message>
        <source>Distinctive words</source>
        <translation>特征词</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Clusters of %1: %2</source>
        <translation>%1 的簇：%2</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>The stories of “%1”, coloured by their coarsest theme. The axes have no unit, and distances between groups mean little.</source>
        <translation>“%1”中的故事，按最粗一级主题着色。坐标轴没有单位，各组之间的距离意义不大。</translation>
    </message>
    <message>
        <source>%1 of the %2 stories are drawn.</source>
        <translation>图中绘出了 %2 个故事中的 %1 个。</translation>
    </message>
    <message>
        <source>Themes of %1: %2</source>
        <translation>%1 的主题：%2</translation>
    </message>
    <message>
        <source>The coarsest themes of “%1”.</source>
        <translation>“%1”最粗一级的主题。</translation>
    </message>
    <message>
        <source>Checks of %1.</source>
        <translation>%1 的检验。</translation>
    </message>
    <message>
        <source>Arcs</source>
        <translation>弧线</translation>
    </message>
    <message>
        <source>The emotional arcs of “%1”.</source>
        <translation>“%1”的情感弧线。</translation>
    </message>
    <message>
        <source>▲ and ▼ mark a share that differs reliably from that of the same stories with their sentences shuffled.</source>
        <translation>▲ 和 ▼ 表示该占比与句子被打乱后的同一批故事有可靠差异。</translation>
    </message>
    <message>
        <source>The clusters of “%1”.</source>
        <translation>“%1”的聚类。</translation>
    </message>
    <message>
        <source>Study of %1: %2</source>
        <translation>关于 %1 的研究：%2</translation>
    </message>
    <message>
        <source>Before: “%1”. After: “%2”.</source>
        <translation>之前：“%1”。之后：“%2”。</translation>
    </message>
    <message>
        <source>Before and after: %1</source>
        <translation>前后对比：%1</translation>
    </message>
    <message>
        <source>Changes since “%1”: %2.</source>
        <translation>自“%1”以来的改动：%2。</translation>
    </message>
    <message>
        <source>Random forests on the endings’ words and lengths, cross-validated on these items</source>
        <translation>基于结局的词语和长度的随机森林，在这些条目上交叉验证</translation>
    </message>
    <message>
        <source>Each system on both versions.</source>
        <translation>各系统在两个版本上的结果。</translation>
    </message>
    <message>
        <source>What became of the cues.</source>
        <translation>各线索的变化。</translation>
    </message>
    <message>
        <source>What lies behind the figures</source>
        <translation>数据的来历</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Source: %1. Items: %2, of which %3 have an answer. Times tested on: %4. The hash is of the imported items, not of a file.</source>
        <translation>来源：%1。条目：%2，其中 %3 个有答案。被测试次数：%4。哈希针对导入的条目，而非文件。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>An option that a command leaves out has this version’s default.</source>
        <translation>命令中未写出的选项取本版本的默认值。</translation>
    </message>
    <message>
        <source>The model %1: %2</source>
        <translation>模型 %1：%2</translation>
    </message>
    <message>
        <source>The style features: %1</source>
        <translation>风格特征：%1</translation>
    </message>
    <message>
        <source>The sentiment lexicon: %1</source>
        <translation>情感词典：%1</translation>
    </message>
    <message>
        <source>The map of the stories: %1</source>
        <translation>故事地图：%1</translation>
    </message>
    <message>
        <source>The calibration of the heatmap’s odds: %1</source>
        <translation>热力图几率的校准：%1</translation>
    </message>
    <message>
        <source>References</source>
        <translation>参考文献</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Rules and cues</source>
        <translation>规则与线索</translation>
    </message>
    <message>
        <source>By field</source>
        <translation>按字段</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Atlas and clusters</source>
        <translation>图谱与聚类</translation>
    </message>
    <message>
        <source>Before and after a repair</source>
        <translation>修复前后</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Hashes and commands</source>
        <translation>哈希值与命令</translation>
    </message>
    <message>
        <source>A report has no section “%1”. Its sections are: %2.</source>
        <translation>报告没有“%1”这一节。可选的有：%2。</translation>
    </message>
    <message>
        <source>%1, a run of the model %2</source>
        <translation>%1，模型 %2 的一次运行</translation>
    </message>
    <message>
        <source>Audit of %1</source>
        <translation>%1 的审查</translation>
    </message>
    <message>
        <source>Made on %1 with Epilogue %2. Is the benchmark solved by understanding, or by cues in its endings alone?</source>
        <translation>%1 由 Epilogue %2 生成。该基准是靠理解解决的，还是仅靠结局中的线索？</translation>
    </message>
    <message>
        <source>The project has no items with answers.</source>
        <translation>项目中没有带答案的条目。</translation>
    </message>
    <message>
        <source>The chosen sections have nothing to show for these datasets.</source>
        <translation>所选章节对这些数据集没有可显示的内容。</translation>
    </message>
    <message>
        <source>No item was answered under every control, so there is nothing to compare.</source>
        <translation>没有条目在每种对照下都得到回答，因此无从比较。</translation>
    </message>
    <message>
        <source>This run is a control: it is given other stories’ plots.</source>
        <translation>此运行是对照：它得到的是其他故事的情节。</translation>
    </message>
    <message>
        <source>Controls need a run that has ended, and has scored two or more of these items that have answers.</source>
        <translation>对照实验需要一次已结束的运行，且它已为其中至少两个带答案的条目评分。</translation>
    </message>
    <message>
        <source>Deep embedded clustering</source>
        <translation>深度嵌入聚类</translation>
    </message>
    <message>
        <source>Style features, ending only</source>
        <translation>风格特征，仅结局</translation>
    </message>
    <message>
        <source>Style and language-model features</source>
        <translation>风格与语言模型特征</translation>
    </message>
    <message>
        <source>GPT, fine-tuned</source>
        <translation>GPT，已微调</translation>
    </message>
    <message>
        <source>TransBERT, a fine-tuned transformer</source>
        <translation>TransBERT，微调的 Transformer</translation>
    </message>
    <message>
        <source>One person, 100 items, endings only</source>
        <translation>一人，100 个条目，仅结局</translation>
    </message>
    <message>
        <source>People, whole story</source>
        <translation>人类，整个故事</translation>
    </message>
    <message>
        <source>Cai, Table %1</source>
        <translation>Cai，表 %1</translation>
    </message>
    <message>
        <source>Mernagh, Table %1</source>
        <translation>Mernagh，表 %1</translation>
    </message>
    <message>
        <source>Mernagh, section 4.3</source>
        <translation>Mernagh，第 4.3 节</translation>
    </message>
    <message>
        <source>No model has an option “%1”.</source>
        <translation>没有任何模型有选项“%1”。</translation>
    </message>
    <message>
        <source>needs a corpus</source>
        <translation>需要语料库</translation>
    </message>
    <message>
        <source>needs a download</source>
        <translation>需要下载</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>For</source>
        <translation>对应</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>to resume, within %1</source>
        <translation>待继续，%1 以内</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>skipped: %1</source>
        <translation>已跳过：%1</translation>
    </message>
    <message>
        <source>Nothing is left to run.</source>
        <translation>没有需要运行的了。</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s), about %1 on two cores without downloads.</source>
        <translation>
            <numerusform>%n 次运行，双核上约需 %1（不含下载）。</numerusform>
        </translation>
    </message>
    <message>
        <source>It did not finish.</source>
        <translation>它未完成。</translation>
    </message>
    <message>
        <source>People, with the plot: %1</source>
        <translation>人类，看情节：%1</translation>
    </message>
    <message>
        <source>People: %1</source>
        <translation>人类：%1</translation>
    </message>
    <message>
        <source>For each item, the ending that most participants chose. One person’s accuracy is usually lower</source>
        <translation>每个条目取多数参与者所选的结局。单个人的准确率通常更低</translation>
    </message>
    <message>
        <source>There is no ending-only system to compare with.</source>
        <translation>没有可供比较的仅结局系统。</translation>
    </message>
    <message>
        <source>The best ending-only system is %1, at %2.</source>
        <translation>最佳的仅结局系统是 %1，准确率 %2。</translation>
    </message>
    <message>
        <source>No ending-only system is shown to beat guessing, so the baseline is %1, at %2.</source>
        <translation>没有仅看结局的系统被证明优于猜测，因此基线是 %1，为 %2。</translation>
    </message>
    <message>
        <source>The models that read the plot chose their epochs on these items, so compare them on a test set.</source>
        <translation>阅读情节的模型是在这些条目上选定轮次的，请在测试集上比较它们。</translation>
    </message>
    <message>
        <source>No model that reads the plot can be compared with it yet.</source>
        <translation>目前还没有可与之比较的、读取情节的模型。</translation>
    </message>
    <message>
        <source>Models that read the plot and beat it, rules aside: %1 of %2.</source>
        <translation>阅读情节且胜过它的模型（不计规则）：%2 个中的 %1 个。</translation>
    </message>
    <message>
        <source>There are too few items with answers to compare the versions.</source>
        <translation>有答案的条目太少，无法比较版本。</translation>
    </message>
    <message>
        <source>Still biased: endings alone give %1, and gave %2. So small a change may be noise.</source>
        <translation>仍有偏差：仅凭结局可达 %1，此前为 %2。如此小的变化可能只是噪声。</translation>
    </message>
    <message>
        <source>Still biased: endings alone give %1, and gave %2.</source>
        <translation>仍有偏差：仅凭结局可达 %1，此前为 %2。</translation>
    </message>
    <message>
        <source>Now biased: endings alone give %1, and gave %2.</source>
        <translation>现在有偏差：仅凭结局可达 %1，此前为 %2。</translation>
    </message>
    <message>
        <source>Not repaired: the audit finds no bias, but %1 gets %2 from the endings alone.</source>
        <translation>未修复：审查未发现偏差，但%1仅凭结局可达 %2。</translation>
    </message>
    <message>
        <source>No bias found: endings alone give %1, and gave %2.</source>
        <translation>未发现偏差：仅凭结局可达 %1，此前为 %2。</translation>
    </message>
    <message>
        <source>No bias found in either version: endings alone give %1, and gave %2.</source>
        <translation>两个版本均未发现偏差：仅凭结局可达 %1，此前为 %2。</translation>
    </message>
    <message>
        <source>%1 (held back)</source>
        <translation>%1（留作检验）</translation>
    </message>
    <message numerus="yes">
        <source>New cue(s): %1.</source>
        <translation>
            <numerusform>新线索：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Still there: %1.</source>
        <translation>仍然存在：%1。</translation>
    </message>
    <message>
        <source>The audit tried %1, and would have found a cue worth %2.</source>
        <translation>审查尝试了%1，能发现可达 %2 的线索。</translation>
    </message>
    <message>
        <source>The style probe is below chance, which filtering against it can cause, so trust the others.</source>
        <translation>风格探针低于随机水平，针对它过滤会造成这种情况，请以其他探针为准。</translation>
    </message>
    <message>
        <source>Nothing that reads the plot has scored both versions, so it is not shown that the items can still be solved.</source>
        <translation>没有任何阅读情节的系统对两个版本都评过分，因此尚不能说明这些条目仍然可解。</translation>
    </message>
    <message>
        <source>With the story, accuracy goes from %3 to %2 (%1).</source>
        <translation>有故事时，准确率从 %3 变为 %2（%1）。</translation>
    </message>
    <message>
        <source>On the changed items alone – %1. Items that were picked by a probe’s score can stay high by luck.</source>
        <translation>仅在改动过的条目上——%1。按探针得分挑出的条目可能因运气而保持高分。</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Changed items, before</source>
        <translation>改动条目，之前</translation>
    </message>
    <message>
        <source>Changed items, after</source>
        <translation>改动条目，之后</translation>
    </message>
    <message>
        <source>plot</source>
        <translation>情节</translation>
    </message>
    <message>
        <source>endings</source>
        <translation>结局</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现状</translation>
    </message>
    <message>
        <source>Each version gets fresh probes and fresh folds, so small differences are noise. Probes that are held back never show while editing. Items that were picked for being easy score high before.</source>
        <translation>每个版本都使用新的探针和新的折，因此细小差异只是噪声。留作检验的探针在编辑时从不显示。因容易而被选中的条目在修改前得分很高。</translation>
    </message>
    <message>
        <source>corpus</source>
        <translation>语料库</translation>
    </message>
    <message>
        <source>pretraining</source>
        <translation>预训练</translation>
    </message>
    <message>
        <source>trained on %1</source>
        <translation>在 %1 上训练</translation>
    </message>
    <message numerus="yes">
        <source>Holm’s correction is over the %n rule(s) and model(s) tested against it.</source>
        <translation>
            <numerusform>Holm 校正涵盖与之比较的 %n 个规则和模型。</numerusform>
        </translation>
    </message>
    <message>
        <source>For people, it is over all the systems that they are compared with, as on the Study page.</source>
        <translation>对于人类，校正涵盖与其比较的所有系统，与“研究”页面一致。</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>On hard items</source>
        <translation>困难条目上</translation>
    </message>
    <message>
        <source>Saw</source>
        <translation>所见内容</translation>
    </message>
    <message>
        <source>Beats endings alone</source>
        <translation>胜过仅结局</translation>
    </message>
    <message>
        <source>Both of a pair</source>
        <translation>成对全对</translation>
    </message>
    <message>
        <source>the one to beat</source>
        <translation>比较基准</translation>
    </message>
    <message>
        <source>%1 (twin #%2)</source>
        <translation>%1（对照 #%2）</translation>
    </message>
    <message>
        <source>%1 (removed)</source>
        <translation>%1（已移除）</translation>
    </message>
    <message>
        <source>plot (not shown to help)</source>
        <translation>情节（未证明有帮助）</translation>
    </message>
    <message>
        <source>options only</source>
        <translation>仅选项</translation>
    </message>
    <message>
        <source>ending only</source>
        <translation>仅结局</translation>
    </message>
    <message>
        <source>by letter</source>
        <translation>按字母</translation>
    </message>
    <message>
        <source>another plot</source>
        <translation>别的情节</translation>
    </message>
    <message>
        <source>With the plot</source>
        <translation>有情节</translation>
    </message>
    <message>
        <source>Without the plot</source>
        <translation>不含情节</translation>
    </message>
    <message>
        <source>Only the list of options</source>
        <translation>只有选项列表</translation>
    </message>
    <message>
        <source>[another item’s plot]</source>
        <translation>[另一条目的情节]</translation>
    </message>
    <message>
        <source>%1

Or, if the server gives no likelihoods:

%2</source>
        <translation>%1

或者，如果服务器不提供似然：

%2</translation>
    </message>
    <message>
        <source>Asks a language model, in the engine or on a server. It learns nothing from the data.</source>
        <translation>询问引擎中或服务器上的语言模型。它不从数据中学习。</translation>
    </message>
    <message>
        <source>yes (%1)</source>
        <translation>是（%1）</translation>
    </message>
    <message>
        <source>no (%1)</source>
        <translation>否（%1）</translation>
    </message>
    <message>
        <source>worse (%1)</source>
        <translation>更差（%1）</translation>
    </message>
    <message>
        <source>%1, by majority vote</source>
        <translation>%1，按多数票</translation>
    </message>
    <message>
        <source>Chance is %1. Brackets hold the 95% interval. Seeds: mean ± standard deviation, and how many. Hard items are those that the best ending-only system gets wrong or ties on; p is McNemar’s test against it. %2 Times this set was tested on: %3.</source>
        <translation>随机水平为 %1。括号内为 95% 区间。随机种子：均值 ± 标准差及个数。困难条目指最佳仅结局系统答错或打平的条目；p 是与之相比的 McNemar 检验。%2此集合被测试次数：%3。</translation>
    </message>
    <message>
        <source>People are scored by majority vote, not by their single answers.</source>
        <translation>人的成绩按多数票计算，而非按单个回答。</translation>
    </message>
    <message>
        <source>Both of a pair: an item and its mirror are both right, which no one can manage by preferring an ending. A tie earns what guessing would.</source>
        <translation>成对全对：条目及其镜像都答对，仅靠偏好某个结局无法做到。平局按随机猜测计分。</translation>
    </message>
    <message>
        <source>Without the plot: the run’s ending-only twin, or else its controls on these items.</source>
        <translation>不含情节：该运行只读结局的对照运行，否则为它在这些条目上的控制实验。</translation>
    </message>
    <message>
        <source>Held-out rows are optimistic, since these items chose their epochs, and are not tested.</source>
        <translation>留出的各行偏乐观，因为其轮次由这些条目选定，故不作检验。</translation>
    </message>
    <message>
        <source>Published system</source>
        <translation>已发表的系统</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>已发表</translation>
    </message>
    <message>
        <source>Measured here</source>
        <translation>此处测得</translation>
    </message>
    <message>
        <source>By</source>
        <translation>来自</translation>
    </message>
    <message>
        <source>These items are recognised as Story Cloze 2016. Published figures are quoted from their papers. Beside each stands the run of the nearest model with the fewest changed options, whose vectors and settings may still differ from the paper’s.</source>
        <translation>这些条目被识别为 Story Cloze 2016。已发表的数字引自各自的论文。每个数字旁是最接近的模型中改动选项最少的运行，其向量和设置仍可能与论文不同。</translation>
    </message>
    <message>
        <source>Plot intact</source>
        <translation>情节完整</translation>
    </message>
    <message>
        <source>Plot removed</source>
        <translation>去掉情节</translation>
    </message>
    <message>
        <source>Sentences shuffled</source>
        <translation>打乱句子</translation>
    </message>
    <message>
        <source>Another story’s plot</source>
        <translation>换成其他故事的情节</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>转错</translation>
    </message>
    <message>
        <source>Gained</source>
        <translation>转对</translation>
    </message>
    <message>
        <source>%1 (%2–%3)</source>
        <translation>%1 (%2–%3)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1，共 %2</translation>
    </message>
    <message>
        <source>%1 of %2 (95% interval %3–%4; chance %5)</source>
        <translation>%1，共 %2（95% 区间 %3–%4；随机水平 %5）</translation>
    </message>
    <message>
        <source>%1 unanswered, counted wrong</source>
        <translation>%1 个未作答，计为错误</translation>
    </message>
    <message>
        <source>%1 unanswered, left out</source>
        <translation>%1 个未作答，未计入</translation>
    </message>
    <message>
        <source>%1 tie</source>
        <translation>%1 平局</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分钟</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete: %2.</source>
        <translation>%1 已损坏或不完整：%2。</translation>
    </message>
    <message>
        <source>%1 is not an answer file from an Epilogue sheet.</source>
        <translation>%1 不是 Epilogue 问卷的回答文件。</translation>
    </message>
    <message>
        <source>left out, being rejected work. If it was collected before, exclude its participant.</source>
        <translation>属于被拒的作业，已略去。如果之前已收集，请排除该参与者。</translation>
    </message>
    <message>
        <source>%1 is not a filled-in sheet: it lacks the columns sheet, trial and choice.</source>
        <translation>%1 不是已填写的问卷：缺少 sheet、trial 和 choice 列。</translation>
    </message>
    <message>
        <source>%1 is the sheet itself. The answers are in the file that its “Save answers” button makes.</source>
        <translation>%1 是问卷本身。回答在其“保存回答”按钮生成的文件中。</translation>
    </message>
    <message>
        <source>the choice “%1” names no ending. Expected A to %2, 1 to %3, or the ending’s text.</source>
        <translation>选择“%1”不对应任何结局。应为 A 至 %2、1 至 %3，或结局的文本。</translation>
    </message>
    <message>
        <source>the confidence “%1” is not 1, 2 or 3.</source>
        <translation>把握程度“%1”不是 1、2 或 3。</translation>
    </message>
    <message>
        <source>ending_a is not that of trial %1. The columns may have been sorted apart.</source>
        <translation>ending_a 与第 %1 题不符。各列可能被分开排序了。</translation>
    </message>
    <message>
        <source>%1 workers answered the sheet of “%2”, and their answers count as one person’s. Give each worker a sheet, or exclude this participant.</source>
        <translation>有 %1 名工作者回答了“%2”的问卷，其回答被算作同一人的。请给每人一份问卷，或排除该参与者。</translation>
    </message>
    <message>
        <source>“%1” is not a sheet’s code. Remove rows that are not trials.</source>
        <translation>“%1”不是问卷代码。请删除不是题目的行。</translation>
    </message>
    <message>
        <source>this is not from a sheet of the study “%1”. It belongs to another study, or its participant was removed.</source>
        <translation>这不是研究“%1”的问卷。它属于另一项研究，或其参与者已被移除。</translation>
    </message>
    <message>
        <source>the sheet has no trial “%1”.</source>
        <translation>问卷中没有第“%1”题。</translation>
    </message>
    <message>
        <source>differs from the answer that was already collected, which was kept.</source>
        <translation>与已收集的回答不同，已保留原回答。</translation>
    </message>
    <message>
        <source>“%1” has not consented, so their answers cannot be collected.</source>
        <translation>“%1”未表示同意，因此无法收集其回答。</translation>
    </message>
    <message>
        <source>no consent is recorded. Obtain it separately, and give it in a column “consent”.</source>
        <translation>没有知情同意的记录。请另行取得，并写入“consent”列。</translation>
    </message>
    <message>
        <source>%1 is a filled-in sheet with answers that have not been collected. Collect them first, or choose another name.</source>
        <translation>%1 是一份已填写的问卷，其中的回答尚未收集。请先收集，或另选名称。</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln answer(s).</source>
        <translation>
            <numerusform>已添加 %Ln 个回答。</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 had been collected before.</source>
        <translation>有 %L1 个此前已收集。</translation>
    </message>
    <message>
        <source>no choice is filled in.</source>
        <translation>未填写选择。</translation>
    </message>
    <message>
        <source>You will see the options of multiple-choice questions, but not the questions themselves. Choose the option that seems most likely to be right, and guess if you must.</source>
        <translation>您将看到选择题的选项，但看不到问题本身。请选择最可能正确的选项，必要时可以猜。</translation>
    </message>
    <message>
        <source>You will read questions, each with several options. Choose the right one.</source>
        <translation>您将阅读一些问题，每题有若干选项。请选择正确的一项。</translation>
    </message>
    <message>
        <source>The question is then revealed, and you choose again.</source>
        <translation>随后会显示问题，请您再选一次。</translation>
    </message>
    <message>
        <source>You will read short stories, each with several possible endings. Choose the ending that fits best.</source>
        <translation>您将阅读一些短故事，每个都有几个可能的结局。请选择最合适的结局。</translation>
    </message>
    <message>
        <source>You will see the possible endings of short stories, but not the stories themselves. One ending is the real one. Choose the one that seems more likely, and guess if you must.</source>
        <translation>您将看到一些短故事可能的结局，但看不到故事本身。其中一个是真实的结局。请选择看起来更可能的那个，必要时可以猜。</translation>
    </message>
    <message>
        <source>The story is then revealed, and you choose again.</source>
        <translation>随后会显示故事，您再选择一次。</translation>
    </message>
    <message>
        <source>sentiment</source>
        <translation>情感</translation>
    </message>
    <message>
        <source>negation</source>
        <translation>否定</translation>
    </message>
    <message>
        <source>world knowledge</source>
        <translation>常识</translation>
    </message>
    <message>
        <source>style</source>
        <translation>风格</translation>
    </message>
    <message>
        <source>None seems likely</source>
        <translation>看起来都不像</translation>
    </message>
    <message>
        <source>They seem equally likely</source>
        <translation>看起来可能性相同</translation>
    </message>
    <message>
        <source>Neither fits</source>
        <translation>两个都不合适</translation>
    </message>
    <message>
        <source>Both fit</source>
        <translation>两个都合适</translation>
    </message>
    <message>
        <source>None fits</source>
        <translation>都不合适</translation>
    </message>
    <message>
        <source>Several fit</source>
        <translation>多个都合适</translation>
    </message>
    <message>
        <source>After each choice, say how sure you are with Q, W or E.</source>
        <translation>每次选择后，用 Q、W 或 E 表明您有多确定。</translation>
    </message>
    <message>
        <source>I do not agree</source>
        <translation>我不同意</translation>
    </message>
    <message>
        <source>You have not agreed, so nothing more is asked of you. Thank you for your time.</source>
        <translation>您未同意，因此无需再做任何事。感谢您抽出时间。</translation>
    </message>
    <message>
        <source>Practice: this one does not count.</source>
        <translation>练习：此题不计入结果。</translation>
    </message>
    <message>
        <source>How sure are you?</source>
        <translation>您有多确定？</translation>
    </message>
    <message>
        <source>Save your answers and send the file to the researcher.</source>
        <translation>请保存您的回答，并将文件发送给研究者。</translation>
    </message>
    <message>
        <source>This browser will not keep your progress, so please finish without closing the page.</source>
        <translation>此浏览器不会保留您的进度，请在完成前不要关闭页面。</translation>
    </message>
    <message>
        <source>Your answers are saved. Your completion code is</source>
        <translation>您的回答已保存。您的完成码是</translation>
    </message>
    <message>
        <source>Return and submit</source>
        <translation>返回并提交</translation>
    </message>
    <message>
        <source>This study is full. Thank you for your interest.</source>
        <translation>本研究名额已满。感谢您的关注。</translation>
    </message>
    <message>
        <source>This study is no longer open to you.</source>
        <translation>本研究已不再对您开放。</translation>
    </message>
    <message>
        <source>This link lacks your participant id. Please open the study from the site that sent you.</source>
        <translation>此链接缺少您的参与者 ID。请从邀请您的网站打开本研究。</translation>
    </message>
    <message>
        <source>The server cannot be reached. Your answer is kept, and will be sent as soon as it can be.</source>
        <translation>无法连接服务器。您的回答已保留，恢复后会立即发送。</translation>
    </message>
    <message>
        <source>That could not be saved. Please try again.</source>
        <translation>未能保存，请重试。</translation>
    </message>
    <message>
        <source>Practice needs %1 items beside the study’s own, but the dataset has only %2 more.</source>
        <translation>练习需要研究条目之外的 %1 个条目，但数据集只剩 %2 个。</translation>
    </message>
    <message>
        <source>The answers of “%1” were collected elsewhere, so it takes no new participants.</source>
        <translation>“%1”的回答是在别处收集的，因此不接受新的参与者。</translation>
    </message>
    <message>
        <source>A study needs at least one item and one person for each, and no more checks than items.</source>
        <translation>研究至少需要一个条目且每个条目至少一人，检查题不能多于条目。</translation>
    </message>
    <message>
        <source>The study asks for %1 items, but only %2 have an answer.</source>
        <translation>研究需要 %1 个条目，但只有 %2 个有答案。</translation>
    </message>
    <message>
        <source>An accuracy of %1 would have a 95% interval of %2 to %3.</source>
        <translation>准确率为 %1 时，其 95% 区间为 %2 至 %3。</translation>
    </message>
    <message numerus="yes">
        <source>The study needs %Ln participant(s), with %L1 items each.</source>
        <translation>
            <numerusform>研究需要 %Ln 名参与者，每人 %L1 个条目。</numerusform>
        </translation>
    </message>
    <message>
        <source>The study “%1” has no participant “%2”.</source>
        <translation>研究“%1”中没有参与者“%2”。</translation>
    </message>
    <message>
        <source>This is not a story.</source>
        <translation>这不是一个故事。</translation>
    </message>
    <message>
        <source>To show that you are reading, choose this one.</source>
        <translation>为表明您在认真阅读，请选这一个。</translation>
    </message>
    <message>
        <source>To show that you are reading, choose the other one.</source>
        <translation>为表明您在认真阅读，请选另一个。</translation>
    </message>
    <message>
        <source>Here is the question. Which is the right option?</source>
        <translation>这是问题。哪个选项正确？</translation>
    </message>
    <message>
        <source>Which is the right option?</source>
        <translation>哪个选项正确？</translation>
    </message>
    <message>
        <source>A guess</source>
        <translation>猜的</translation>
    </message>
    <message>
        <source>Fairly sure</source>
        <translation>比较确定</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>the slice “%1” of %2</source>
        <translation>%2 的切片“%1”</translation>
    </message>
    <message>
        <source>Participants saw only the endings, and chose the one that they took to be real.</source>
        <translation>参与者只看到结局，并选出他们认为真实的那个。</translation>
    </message>
    <message>
        <source>Participants saw the plot and the endings, and chose the one that fitted.</source>
        <translation>参与者看到情节和结局，并选出合适的那个。</translation>
    </message>
    <message>
        <source>Participants chose from the endings alone, then saw the plot and chose again.</source>
        <translation>参与者先仅凭结局选择，看到情节后再选一次。</translation>
    </message>
    <message numerus="yes">
        <source>We drew %Ln item(s) at random (seed %1) from %2.</source>
        <translation>
            <numerusform>我们从 %2 中随机抽取了 %Ln 个条目（随机种子 %1）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each was given %Ln item(s) in an order of their own, with the side of the right ending balanced, and got no feedback.</source>
        <translation>
            <numerusform>每人按各自的顺序作答 %Ln 个条目，正确结局的位置保持均衡，且不提供反馈。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Among them we placed %n attention check(s).</source>
        <translation>
            <numerusform>其中穿插了 %n 道注意力检查题。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We report on %Ln participant(s).</source>
        <translation>
            <numerusform>我们报告 %Ln 名参与者的结果。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody failed a check.</source>
        <translation>没有人未通过检查题。</translation>
    </message>
    <message numerus="yes">
        <source>We excluded %Ln more (%1).</source>
        <translation>
            <numerusform>我们另外排除了 %Ln 名（%1）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The answers of %Ln who did not finish are counted.</source>
        <translation>
            <numerusform>%Ln 名未完成者的回答已计入。</numerusform>
        </translation>
    </message>
    <message>
        <source>Consent was recorded for %L1 of them.</source>
        <translation>其中 %L1 名的知情同意已记录。</translation>
    </message>
    <message>
        <source>Accuracy was %1, with Wilson’s interval.</source>
        <translation>准确率为 %1，区间为 Wilson 区间。</translation>
    </message>
    <message>
        <source>Pooled accuracy was %1, with the interval by bootstrap over items. By majority vote it was %2.</source>
        <translation>合并准确率为 %1，区间由对条目的自助法得到。按多数投票则为 %2。</translation>
    </message>
    <message numerus="yes">
        <source>Among those excluded, %Ln participant(s) had failed a check (%1).</source>
        <translation>
            <numerusform>被排除者中有 %Ln 人未通过注意力检查（%1）。</numerusform>
        </translation>
    </message>
    <message>
        <source>A majority is more than half of an item’s answers. Comparisons with systems take the ending with the most votes, which gives %1.</source>
        <translation>多数指超过一个条目回答数的一半。与系统比较时取得票最多的结局，其准确率为 %1。</translation>
    </message>
    <message numerus="yes">
        <source>The answers to %Ln item(s) of %1 were collected elsewhere (%2).</source>
        <translation>
            <numerusform>%1 中 %Ln 个条目的回答是在别处收集的（%2）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each trial offered these cues to tick: %1.</source>
        <translation>每题都提供以下线索供勾选：%1。</translation>
    </message>
    <message>
        <source>No cue was mentioned before the last trial.</source>
        <translation>最后一题之前未提及任何线索。</translation>
    </message>
    <message>
        <source>The closing question offered: %1.</source>
        <translation>结束问题提供的选项：%1。</translation>
    </message>
    <message>
        <source>failed a check</source>
        <translation>未通过检查题</translation>
    </message>
    <message>
        <source>too fast</source>
        <translation>过快</translation>
    </message>
    <message numerus="yes">
        <source>We still count the answers of %Ln participant(s) who failed a check (%1).</source>
        <translation>
            <numerusform>我们仍计入 %Ln 名未通过检查题的参与者的回答（%1）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Answers are flagged as too fast if over a fifth of a person’s took under a second.</source>
        <translation>若某人超过五分之一的回答用时不足一秒，则标记为过快。</translation>
    </message>
    <message numerus="yes">
        <source>We planned %Ln answer(s) per item, and reached that for %L1 of the items.</source>
        <translation>
            <numerusform>我们计划每个条目收集 %Ln 条回答，其中 %L1 个条目达到了这一数量。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pooled accuracy was %1, with Wilson’s interval over items, since all fared alike. By majority vote it was %2.</source>
        <translation>合并准确率为 %1；由于各条目表现相同，区间为按条目计的 Wilson 区间。按多数投票为 %2。</translation>
    </message>
    <message>
        <source>The language of the screens was %1.</source>
        <translation>界面语言为 %1。</translation>
    </message>
    <message numerus="yes">
        <source>They began with %n practice item(s), which we do not count.</source>
        <translation>
            <numerusform>他们先做了 %n 个练习条目，不计入结果。</numerusform>
        </translation>
    </message>
    <message>
        <source>side bias</source>
        <translation>位置偏好</translation>
    </message>
    <message>
        <source>Whole story</source>
        <translation>整个故事</translation>
    </message>
    <message>
        <source>Endings first, then the plot</source>
        <translation>先结局，后情节</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln answer(s) (95% interval %2 to %3; chance %4)</source>
        <translation>
            <numerusform>%1，共 %Ln 个回答（95% 区间 %2 至 %3；随机水平 %4）</numerusform>
        </translation>
    </message>
    <message>
        <source>No item was answered by two people, so agreement is unknown.</source>
        <translation>没有任何条目由两人作答，因此一致性未知。</translation>
    </message>
    <message numerus="yes">
        <source>Raw agreement was %1 over %Ln item(s)</source>
        <translation>
            <numerusform>在 %Ln 个条目上，原始一致率为 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; kappa and alpha are undefined, since every answer has the same label.</source>
        <translation>%1；由于所有回答的标签相同，kappa 和 alpha 无定义。</translation>
    </message>
    <message>
        <source>Both understate agreement, since the dataset lists most right endings in one place.</source>
        <translation>二者都低估了一致性，因为数据集把大多数正确结局放在同一位置。</translation>
    </message>
    <message>
        <source>%1, Cohen’s κ %2 and Krippendorff’s α %3.</source>
        <translation>%1，Cohen κ 为 %2，Krippendorff α 为 %3。</translation>
    </message>
    <message>
        <source>%1, Fleiss’ κ %2 and Krippendorff’s α %3.</source>
        <translation>%1，Fleiss κ 为 %2，Krippendorff α 为 %3。</translation>
    </message>
    <message>
        <source>side bias (%1)</source>
        <translation>位置偏好（%1）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) in under a second</source>
        <translation>
            <numerusform>%Ln 个回答用时不足一秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>failed %1 of %n check(s)</source>
        <translation>
            <numerusform>%n 道检查题中答错 %1 道</numerusform>
        </translation>
    </message>
    <message>
        <source>Excluded: %1</source>
        <translation>已排除：%1</translation>
    </message>
    <message>
        <source>Did not consent</source>
        <translation>未同意</translation>
    </message>
    <message>
        <source>There are no answers yet.</source>
        <translation>还没有回答。</translation>
    </message>
    <message>
        <source>The first answers, without the plot, gave these figures.</source>
        <translation>第一次回答（无情节）的结果如下。</translation>
    </message>
    <message>
        <source>The second answers, with the plot, gave these.</source>
        <translation>第二次回答（有情节）的结果如下。</translation>
    </message>
    <message>
        <source>Story endings</source>
        <translation>故事结局</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>I agree, start</source>
        <translation>我同意，开始</translation>
    </message>
    <message>
        <source>Which is the real ending?</source>
        <translation>哪个是真实的结局？</translation>
    </message>
    <message>
        <source>Here is the story. Which is the real ending?</source>
        <translation>故事如下。哪个是真实的结局？</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>选择题</translation>
    </message>
    <message>
        <source>Click your choice, or press its number or an arrow key. Backspace goes back one, and Escape pauses.</source>
        <translation>点击你的选择，或按其编号或方向键。退格键返回上一题，Esc 键暂停。</translation>
    </message>
    <message>
        <source>Can’t say</source>
        <translation>说不好</translation>
    </message>
    <message>
        <source>Optional remarks. Please still make a choice.</source>
        <translation>可选备注。请仍然做出选择。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>One last question: what did you go by?</source>
        <translation>最后一个问题：您依据的是什么？</translation>
    </message>
    <message>
        <source>In your own words</source>
        <translation>用您自己的话说</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>That was all. Thank you!</source>
        <translation>全部结束。谢谢！</translation>
    </message>
    <message>
        <source>Please call the researcher.</source>
        <translation>请叫研究者过来。</translation>
    </message>
    <message>
        <source>Save answers</source>
        <translation>保存回答</translation>
    </message>
    <message>
        <source>Cannot tell a format from the name %1. End it in .html or .csv.</source>
        <translation>无法从名称 %1 判断格式。请以 .html 或 .csv 结尾。</translation>
    </message>
    <message>
        <source>A CSV sheet cannot hide a plot until the first answer is in. Use an HTML sheet for this study.</source>
        <translation>CSV 问卷无法在第一次作答前隐藏情节。此研究请使用 HTML 问卷。</translation>
    </message>
    <message>
        <source>A CSV sheet holds no instructions, so pass them on yourself. Confidence is 1 to 3.</source>
        <translation>CSV 答题表不含说明，请自行转告。确信度为 1 到 3。</translation>
    </message>
    <message>
        <source>The tags are: %1.</source>
        <translation>标签为：%1。</translation>
    </message>
    <message>
        <source>It does not ask for consent either.</source>
        <translation>它也不征求知情同意。</translation>
    </message>
    <message>
        <source>A line of %1 is over the limit of %L2 characters.</source>
        <translation>%1 中有一行超过了 %L2 个字符的上限。</translation>
    </message>
    <message>
        <source>Counting trigrams</source>
        <translation>正在统计三元组</translation>
    </message>
    <message>
        <source>The corpus has more than two million distinct words.</source>
        <translation>语料库中不同的词超过两百万个。</translation>
    </message>
    <message>
        <source>The stored language model is damaged.</source>
        <translation>已存储的语言模型已损坏。</translation>
    </message>
    <message>
        <source>expected a word and %1 values, but found %2 values.</source>
        <translation>应为一个词和 %1 个值，实际有 %2 个值。</translation>
    </message>
    <message>
        <source>%1 holds no word vectors.</source>
        <translation>%1 中没有词向量。</translation>
    </message>
    <message>
        <source>The header of %1 announces %2 words, but the file has %3.</source>
        <translation>%1 的文件头声明有 %2 个词，实际有 %3 个。</translation>
    </message>
    <message>
        <source>expected a word followed by numbers with decimal points, separated by spaces.</source>
        <translation>应为一个词，后跟以空格分隔、使用小数点的数字。</translation>
    </message>
    <message>
        <source>“%1” is not a finite number.</source>
        <translation>“%1”不是有限数。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n file(s): %2. Name one after a #, as in %1#NAME.</source>
        <translation>
            <numerusform>%1 含有 %n 个文件：%2。请在 # 之后指定一个，如 %1#名称。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading word vectors</source>
        <translation>正在读取词向量</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>正在导入 %1</translation>
    </message>
    <message>
        <source>“%1” was not imported. %2</source>
        <translation>“%1”未导入。%2</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln item(s) as “%1”.</source>
        <translation>
            <numerusform>已将 %Ln 个条目导入为“%1”。</numerusform>
        </translation>
    </message>
    <message>
        <source>Import Stories</source>
        <translation>导入故事</translation>
    </message>
    <message>
        <source>Stories (%1)</source>
        <translation>故事 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Import a Folder</source>
        <translation>导入文件夹</translation>
    </message>
    <message>
        <source>Export Dataset</source>
        <translation>导出数据集</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>正在导出 %1</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Rename Dataset</source>
        <translation>重命名数据集</translation>
    </message>
    <message numerus="yes">
        <source>Delete “%1” and its %Ln item(s)?</source>
        <translation>
            <numerusform>删除“%1”及其 %Ln 个条目？</numerusform>
        </translation>
    </message>
    <message>
        <source>These go with it:</source>
        <translation>以下内容将一并删除：</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete All</source>
        <translation>全部删除</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>With and without the plot, held out from %1 (optimistic)</source>
        <translation>看与不看情节，在 %1 的留出部分上（偏乐观）</translation>
    </message>
    <message>
        <source>With and without the plot, on %1</source>
        <translation>看与不看情节，在 %1 上</translation>
    </message>
    <message>
        <source>Read the Attention</source>
        <translation>查看注意力</translation>
    </message>
    <message>
        <source>See All Results</source>
        <translation>查看全部结果</translation>
    </message>
    <message>
        <source>Next: see what the endings of %1 give away</source>
        <translation>下一步：看看 %1 的结局泄露了什么</translation>
    </message>
    <message>
        <source>The audit tries simple rules and a probe that never see the plot, and lists the items that they solve. It needs no training.</source>
        <translation>审计会尝试从不看情节的简单规则和探针，并列出它们答对的条目。无需训练。</translation>
    </message>
    <message>
        <source>Open the Audit</source>
        <translation>打开审计</translation>
    </message>
    <message>
        <source>Next: import items with answers</source>
        <translation>下一步：导入带答案的条目</translation>
    </message>
    <message>
        <source>Choose files of Story Cloze, COPA or the like, drop them on this window, or get a benchmark from Hugging Face. Models train on the validation set and are scored on the test set.</source>
        <translation>选择 Story Cloze、COPA 之类的文件，把它们拖到此窗口，或从 Hugging Face 获取基准。模型在验证集上训练，在测试集上评分。</translation>
    </message>
    <message>
        <source>Next: train a model on the endings alone</source>
        <translation>下一步：只用结局训练一个模型</translation>
    </message>
    <message>
        <source>Import Stories…</source>
        <translation>导入故事…</translation>
    </message>
    <message>
        <source>A run is training</source>
        <translation>有运行正在训练</translation>
    </message>
    <message>
        <source>Its curves grow on the Train page. You can browse the stories meanwhile.</source>
        <translation>其曲线在“训练”页实时更新。期间可以浏览故事。</translation>
    </message>
    <message>
        <source>Watch It</source>
        <translation>去查看</translation>
    </message>
    <message>
        <source>Next: train a model that reads the story</source>
        <translation>下一步：训练一个读故事的模型</translation>
    </message>
    <message>
        <source>The form starts with a small pretrained transformer, which trains in minutes. It also has the models of Cai, Tu and Gimpel (2017).</source>
        <translation>表单默认是一个几分钟即可训练完的小型预训练 Transformer，也提供 Cai、Tu 和 Gimpel（2017）的模型。</translation>
    </message>
    <message>
        <source>Set Up a Run</source>
        <translation>设置运行</translation>
    </message>
    <message>
        <source>A model that never sees the plot should be at chance. Whatever it scores above that comes from cues in the endings.</source>
        <translation>从不看情节的模型应处于随机水平。高出的部分都来自结局中的线索。</translation>
    </message>
    <message>
        <source>Set Up an Ending-Only Run</source>
        <translation>设置仅结局运行</translation>
    </message>
    <message>
        <source>Epilogue projects (*.epilogue)</source>
        <translation>Epilogue 项目 (*.epilogue)</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>保存副本</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>Saving a copy</source>
        <translation>正在保存副本</translation>
    </message>
    <message>
        <source>Saved a copy as %1.</source>
        <translation>副本已保存为 %1。</translation>
    </message>
    <message>
        <source>Merge Projects</source>
        <translation>合并项目</translation>
    </message>
    <message>
        <source>Reclaiming space</source>
        <translation>正在回收空间</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>已释放 %1。</translation>
    </message>
    <message>
        <source>Give unused space back to the disk?</source>
        <translation>将未使用的空间还给磁盘？</translation>
    </message>
    <message>
        <source>Sentence vectors can go too, and are encoded again when needed. The runs’ weights take %1, and can be dropped on the Train page.</source>
        <translation>句向量也可删除，需要时会重新编码。各次运行的权重占用 %1，可在“训练”页丢弃。</translation>
    </message>
    <message>
        <source>Reclaim</source>
        <translation>回收</translation>
    </message>
    <message>
        <source>Also Drop Vectors</source>
        <translation>同时丢弃向量</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>训练集</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>语料库</translation>
    </message>
    <message>
        <source>Short version: small models, and no download</source>
        <translation>简短版：小模型，无需下载</translation>
    </message>
    <message>
        <source>Reproduce the Papers</source>
        <translation>复现论文</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Attention by position</source>
        <translation>按位置的注意力</translation>
    </message>
    <message>
        <source>Do Without</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>来自文件…</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>来自文件夹…</translation>
    </message>
    <message>
        <source>From the Hub…</source>
        <translation>来自 Hub…</translation>
    </message>
    <message>
        <source>Its name on the Hugging Face Hub, as ORG/NAME:</source>
        <translation>它在 Hugging Face Hub 上的名称（ORG/NAME）：</translation>
    </message>
    <message>
        <source>Double-click to see all</source>
        <translation>双击查看全部</translation>
    </message>
    <message>
        <source>× NaN</source>
        <translation>× NaN</translation>
    </message>
    <message>
        <source>not a number</source>
        <translation>非数值</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2 至 %3）</translation>
    </message>
    <message>
        <source>Sort by This Column</source>
        <translation>按此列排序</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>情节</translation>
    </message>
    <message>
        <source>The sentences of a story that come before its ending.</source>
        <translation>故事中位于结局之前的句子。</translation>
    </message>
    <message>
        <source>Whole stories, with no wrong endings.</source>
        <translation>完整的故事，没有错误结局。</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>A saved set of a dataset’s items.</source>
        <translation>数据集中已保存的一组条目。</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>折</translation>
    </message>
    <message>
        <source>One of the parts that a training set is split into. Each is left out of training in turn, and scored.</source>
        <translation>训练集划分出的一份。每份轮流不参与训练，并用于评分。</translation>
    </message>
    <message>
        <source>That could be guessing.</source>
        <translation>这可能只是猜测。</translation>
    </message>
    <message>
        <source>No other setting is reliably worse, so its lead may be luck.</source>
        <translation>没有其他设置确实更差，因此它的领先可能只是运气。</translation>
    </message>
    <message>
        <source>Every other setting is reliably worse.</source>
        <translation>其他所有设置都确实更差。</translation>
    </message>
    <message>
        <source>Reliably worse: %1 of the other %2.</source>
        <translation>其余 %2 个设置中有 %1 个确实更差。</translation>
    </message>
    <message>
        <source>The runs that were chosen for “%1” have been deleted.</source>
        <translation>为“%1”选定的运行已被删除。</translation>
    </message>
    <message>
        <source>No setting has been chosen for “%1” yet.</source>
        <translation>尚未为“%1”选定设置。</translation>
    </message>
    <message>
        <source>“%1” has not been scored yet.</source>
        <translation>“%1”尚未评分。</translation>
    </message>
    <message>
        <source>“%1” has predictions, but no answers to give an accuracy.</source>
        <translation>“%1”有预测，但没有答案，无法给出准确率。</translation>
    </message>
    <message>
        <source>On “%1” it gets %2.</source>
        <translation>它在“%1”上达到 %2。</translation>
    </message>
    <message>
        <source>When the choice was made, the best was %1. On “%2” that gets %3.</source>
        <translation>选定时最好的是 %1。它在“%2”上达到 %3。</translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation>%1 个，%2 至 %3</translation>
    </message>
    <message>
        <source>worse, %1</source>
        <translation>更差，%1</translation>
    </message>
    <message>
        <source>could be as good</source>
        <translation>可能同样好</translation>
    </message>
    <message>
        <source>Sweep %1: %2 over %3</source>
        <translation>扫参 %1：%2，变动 %3</translation>
    </message>
    <message>
        <source>seeds</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>%1 of %2 runs have ended.</source>
        <translation>%2 次运行中已有 %1 次结束。</translation>
    </message>
    <message>
        <source>The sweep was cut short before any setting had finished. Resume it to go on.</source>
        <translation>扫参在任何设置完成之前就中断了。请继续。</translation>
    </message>
    <message>
        <source>No setting has an accuracy with all of its seeds, so none can be chosen.</source>
        <translation>没有任何设置在全部种子上都得到准确率，因此无法选择。</translation>
    </message>
    <message>
        <source>on the held-out folds of “%1”</source>
        <translation>在“%1”的留出折上</translation>
    </message>
    <message>
        <source>on “%1”</source>
        <translation>在“%1”上</translation>
    </message>
    <message>
        <source>The mean over the seeds is %1 %2.</source>
        <translation>各种子%2的平均值为 %1。</translation>
    </message>
    <message>
        <source>So far the best setting is %1, with %2 %3.</source>
        <translation>目前最好的设置是 %1，%3为 %2。</translation>
    </message>
    <message>
        <source>The best setting is %1, with %2 %3.</source>
        <translation>最好的设置是 %1，%3为 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) did not finish with every seed, and took no part in the choice.</source>
        <translation>
            <numerusform>%n 个设置未在全部种子上完成，未参与选择。</numerusform>
        </translation>
    </message>
    <message>
        <source>The best setting’s own figure is optimistic, since the same items chose it.</source>
        <translation>最佳设置自身的数字偏乐观，因为正是这些条目选出了它。</translation>
    </message>
    <message>
        <source>With one seed, a setting’s effect cannot be told from a seed’s luck.</source>
        <translation>只有一个种子时，无法区分设置的作用和种子的运气。</translation>
    </message>
    <message>
        <source>Each fold keeps its best epoch, so more epochs look better even where they learn nothing.</source>
        <translation>每一折都保留最好的一轮，因此即使什么也没学到，轮数越多也显得越好。</translation>
    </message>
    <message>
        <source>The settings differ in what they hold out, so their figures are not wholly comparable.</source>
        <translation>各设置留出的条目不同，因此数字并不完全可比。</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>留出</translation>
    </message>
    <message>
        <source>Against the best</source>
        <translation>与最佳相比</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>★ best</source>
        <translation>★ 最佳</translation>
    </message>
    <message>
        <source>Scored by a model that did not train on it.</source>
        <translation>由未在其上训练的模型评分。</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>One pass over the training items.</source>
        <translation>对训练条目的一次完整遍历。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The number that decides every random draw, so that a run can be repeated.</source>
        <translation>决定所有随机抽取的数字，使运行可以重复。</translation>
    </message>
    <message>
        <source>Log-odds</source>
        <translation>对数几率</translation>
    </message>
    <message>
        <source>The natural logarithm of one ending’s probability over another’s. A change of 0.7 doubles the odds.</source>
        <translation>一个结局的概率与另一个结局的概率之比的自然对数。变动 0.7 即几率加倍。</translation>
    </message>
    <message>
        <source>Something in an ending that gives the answer away without the plot.</source>
        <translation>结局中无需情节就能泄露答案的特征。</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>A quick ending-only model that is cross-validated on the items themselves.</source>
        <translation>在条目自身上做交叉验证的快速仅结局模型。</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>泄漏</translation>
    </message>
    <message>
        <source>A test item that also occurs in the training data.</source>
        <translation>同时出现在训练数据中的测试条目。</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>审查结果</translation>
    </message>
    <message>
        <source>What the endings alone give: the accuracy of the best system that never sees the plot.</source>
        <translation>仅凭结局能达到的水平：从不看情节的最佳系统的准确率。</translation>
    </message>
    <message>
        <source>Of a cue: how many points more often than by chance it is in the right ending. Of a plot’s word: how far removing it moves the log-odds.</source>
        <translation>对线索而言：它出现在正确结局中的比例比随机高多少个百分点。对情节中的词而言：删去它使对数几率变化多少。</translation>
    </message>
    <message>
        <source>Give-away</source>
        <translation>泄露度</translation>
    </message>
    <message>
        <source>The probability that a probe gives an item’s right ending, without the plot.</source>
        <translation>探针在不看情节时给条目正确结局的概率。</translation>
    </message>
    <message>
        <source>Hard item</source>
        <translation>困难条目</translation>
    </message>
    <message>
        <source>An item that the best ending-only system gets wrong, or ties on.</source>
        <translation>最佳仅结局系统答错或打平的条目。</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>The same model with the same options, run without the plots.</source>
        <translation>相同模型、相同选项，但不给情节的运行。</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>留作检验</translation>
    </message>
    <message>
        <source>Never shown while you edit, so that you cannot write against it.</source>
        <translation>编辑时从不显示，因此无法针对它来写。</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>A second item with the same endings, and a plot for which another one is right.</source>
        <translation>结局相同的第二个条目，其情节使另一个结局成为正确答案。</translation>
    </message>
    <message>
        <source>How well a theme comes back when random halves of the stories are clustered, from 0 to 1.</source>
        <translation>对随机抽取的一半故事聚类时，主题重现的程度，从 0 到 1。</translation>
    </message>
    <message>
        <source>Firmness</source>
        <translation>归属度</translation>
    </message>
    <message>
        <source>How often a story stays with its theme when the clustering is repeated, from 0 to 1.</source>
        <translation>重复聚类时故事留在其主题中的频率，从 0 到 1。</translation>
    </message>
    <message>
        <source>Deep embedded clustering: a network learns a small space in which the stories form tight groups.</source>
        <translation>深度嵌入聚类：网络学习一个低维空间，使故事在其中形成紧密的组。</translation>
    </message>
    <message>
        <source>The plain way to cluster: each story goes to the nearest of k centres.</source>
        <translation>最简单的聚类方法：每个故事归入 k 个中心里最近的一个。</translation>
    </message>
    <message>
        <source>A flat map that keeps neighbours together. Distances between its islands mean little.</source>
        <translation>保持近邻关系的平面图。各“岛”之间的距离意义不大。</translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation>轮廓系数</translation>
    </message>
    <message>
        <source>How much nearer stories are to their own cluster than to the next, from −1 to 1.</source>
        <translation>故事离自己的簇比离最近的其他簇近多少，取值 −1 至 1。</translation>
    </message>
    <message>
        <source>Rand index</source>
        <translation>兰德指数</translation>
    </message>
    <message>
        <source>How far two clusterings agree: 0 by chance, and 1 if they are the same.</source>
        <translation>两次聚类的一致程度：随机时为 0，完全相同时为 1。</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Kappa</translation>
    </message>
    <message>
        <source>Fleiss’s measure of how far people agree: 0 by chance, and 1 if they always do.</source>
        <translation>Fleiss 提出的一致性度量：随机时为 0，总是一致时为 1。</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Krippendorff’s measure of agreement. It is read as kappa is, and allows for missing answers.</source>
        <translation>Krippendorff 提出的一致性度量。解读方式同 kappa，并允许回答缺失。</translation>
    </message>
    <message>
        <source>A test of two systems on the same items, by those that only one of them gets right.</source>
        <translation>在相同条目上比较两个系统的检验，依据只有其一答对的条目。</translation>
    </message>
    <message>
        <source>A correction of p for having made several tests.</source>
        <translation>针对多重检验对 p 值的校正。</translation>
    </message>
    <message>
        <source>Pointwise mutual information: how much more often two things occur together than by chance.</source>
        <translation>点互信息：两件事共同出现的频率比随机情况高多少。</translation>
    </message>
    <message>
        <source>the picture is too large</source>
        <translation>图片过大</translation>
    </message>
    <message>
        <source>Copy Picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Save Picture…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Copy Table</source>
        <translation>复制表格</translation>
    </message>
    <message>
        <source>Save Table…</source>
        <translation>保存表格…</translation>
    </message>
    <message>
        <source>Save Table</source>
        <translation>保存表格</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Download %1 (%2)?</source>
        <translation>下载 %1（%2）？</translation>
    </message>
    <message>
        <source>It comes from %1, and is kept in %2 for all your projects.</source>
        <translation>它来自 %1，将保存在 %2，供您的所有项目使用。</translation>
    </message>
    <message>
        <source>Looking for %1</source>
        <translation>正在查找 %1</translation>
    </message>
    <message>
        <source>The download cannot be reached just now.</source>
        <translation>暂时无法连接到下载源。</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Going on without the download. %1</source>
        <translation>将在不下载的情况下继续。%1</translation>
    </message>
    <message>
        <source>%1 cannot be read as “%2”. Name an encoding such as utf-8, windows-1252 or gbk with --encoding.</source>
        <translation>无法按“%2”读取 %1。请用 --encoding 指定 utf-8、windows-1252 或 gbk 等编码。</translation>
    </message>
    <message>
        <source>%1 is not a text file: it holds NUL characters.</source>
        <translation>%1 不是文本文件：其中含有 NUL 字符。</translation>
    </message>
    <message numerus="yes">
        <source>The training set or the corpus holds the plot of %L1 of the %Ln item(s) of “%2”.</source>
        <translation>
            <numerusform>“%2”的 %Ln 个条目中有 %L1 个的情节出现在训练集或语料库中。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The training set holds the plot of %L1 of the %Ln item(s) of “%2”.</source>
        <translation>
            <numerusform>“%2”的 %Ln 个条目中有 %L1 个的情节出现在训练集中。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has its weights in several shards. Epilogue reads one model.safetensors.</source>
        <translation>%1 的权重分为多个分片。Epilogue 只读取单个 model.safetensors。</translation>
    </message>
    <message>
        <source>%1 has its weights only as pytorch_model.bin, a pickle that could run code. Convert it to model.safetensors with save_pretrained(), and give that folder.</source>
        <translation>%1 的权重只有 pytorch_model.bin，这是可能执行代码的 pickle 文件。请用 save_pretrained() 将其转换为 model.safetensors，并指定该文件夹。</translation>
    </message>
    <message>
        <source>%1 makes its sentence vectors with %2, which Epilogue does not support. Choose an encoder with mean or first-token pooling alone.</source>
        <translation>%1 使用%2生成句向量，Epilogue 不支持。请选择仅使用平均池化或首词元池化的编码器。</translation>
    </message>
    <message>
        <source>a module in the folder “%1”</source>
        <translation>文件夹“%1”中的模块</translation>
    </message>
    <message>
        <source>The modules.json of %1 is damaged.</source>
        <translation>%1 的 modules.json 已损坏。</translation>
    </message>
    <message>
        <source>the default prompt “%1”</source>
        <translation>默认提示“%1”</translation>
    </message>
    <message>
        <source>a %1 module</source>
        <translation>%1 模块</translation>
    </message>
    <message>
        <source>The cache does not say how %1 pools its tokens: it has no modules.json, and no record that the model has none. Run `epilogue fetch %2` with a network.</source>
        <translation>缓存中没有 %1 如何池化词元的信息：既没有 modules.json，也没有该模型不含此文件的记录。请在联网时运行 `epilogue fetch %2`。</translation>
    </message>
    <message>
        <source>the pooling “%1”</source>
        <translation>池化方式“%1”</translation>
    </message>
    <message>
        <source>Another program removed the items of “%1” before the import had ended.</source>
        <translation>导入结束前，另一个程序删除了“%1”的条目。</translation>
    </message>
    <message>
        <source>EPILOGUE_DRIVE is local, network or network-without-locks, not “%1”.</source>
        <translation>EPILOGUE_DRIVE 应为 local、network 或 network-without-locks，而不是“%1”。</translation>
    </message>
    <message>
        <source>%1 is in use on the machine “%2”, and this drive’s locks do not reach other machines. Close it there. If nothing there has it open, delete %3.</source>
        <translation>%1 正在机器“%2”上使用，而此驱动器的锁对其他机器无效。请在那里关闭。如果那里没有程序打开它，请删除 %3。</translation>
    </message>
    <message>
        <source>another machine</source>
        <translation>另一台机器</translation>
    </message>
    <message>
        <source>Run %1 is not under way on another machine.</source>
        <translation>运行 %1 并未在其他机器上进行。</translation>
    </message>
    <message>
        <source>expected one answer on each line, or the columns “id” and “answer”.</source>
        <translation>应为每行一个答案，或含“id”和“answer”两列。</translation>
    </message>
    <message>
        <source>the item “%1” has an answer already.</source>
        <translation>条目“%1”已有答案。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n answer(s), and none for the item “%2”.</source>
        <translation>
            <numerusform>%1 有 %n 个答案，但没有条目“%2”的答案。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has %2 answers, but the number of items is %3.</source>
        <translation>%1 有 %2 个答案，但条目数为 %3。</translation>
    </message>
    <message>
        <source>acc_norm needs likelihoods, and the texts that they are of.</source>
        <translation>acc_norm 需要似然及其对应的文本。</translation>
    </message>
    <message>
        <source>%1 holds no file with the suffix of a table. Import one with --part: %2.</source>
        <translation>%1 中没有带表格后缀的文件。请用 --part 导入其中之一：%2。</translation>
    </message>
    <message>
        <source>%1: these files were left out: %2.</source>
        <translation>%1：已略去这些文件：%2。</translation>
    </message>
    <message>
        <source>Cannot write Parquet: %1.</source>
        <translation>无法写入 Parquet：%1。</translation>
    </message>
    <message>
        <source>not UTF-8; read as %1. If letters look wrong, import with --encoding.</source>
        <translation>不是 UTF-8，已按 %1 读取。如果文字显示有误，请用 --encoding 导入。</translation>
    </message>
    <message>
        <source>some bytes are not valid %1, and were replaced by �.</source>
        <translation>有些字节不是有效的 %1，已替换为 �。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a dataset on the Hub, such as hf://datasets/ORG/NAME/SPLIT.</source>
        <translation>“%1”不是 Hub 上的数据集名称，应形如 hf://datasets/ORG/NAME/SPLIT。</translation>
    </message>
    <message>
        <source>%1 has no files of tables, and the Hub has no Parquet copy of it.</source>
        <translation>%1 没有表格文件，Hub 上也没有它的 Parquet 副本。</translation>
    </message>
    <message>
        <source>End the address of %1 in one of its configurations and splits: %2</source>
        <translation>请在 %1 的地址末尾写上其配置和划分之一：%2</translation>
    </message>
    <message>
        <source>XStoryCloze: Story Cloze’s stories, in English and ten other languages</source>
        <translation>XStoryCloze：Story Cloze 的故事，含英语及另外十种语言</translation>
    </message>
    <message>
        <source>Balanced COPA: causes and effects</source>
        <translation>Balanced COPA：原因与结果</translation>
    </message>
    <message>
        <source>HellaSwag: what happens next</source>
        <translation>HellaSwag：接下来发生什么</translation>
    </message>
    <message>
        <source>aNLI: the middle of a story</source>
        <translation>aNLI：故事的中间部分</translation>
    </message>
    <message>
        <source>WinoGrande: a name for a blank</source>
        <translation>WinoGrande：为空白选一个名称</translation>
    </message>
    <message>
        <source>ARC: science questions</source>
        <translation>ARC：科学问题</translation>
    </message>
    <message>
        <source>MMLU: questions in 57 subjects</source>
        <translation>MMLU：57 个学科的问题</translation>
    </message>
    <message>
        <source>TruthfulQA: common misconceptions</source>
        <translation>TruthfulQA：常见误解</translation>
    </message>
    <message>
        <source>These items have no fields.</source>
        <translation>这些条目没有字段。</translation>
    </message>
    <message>
        <source>These items have no field “%1”. They have: %2.</source>
        <translation>这些条目没有字段“%1”。现有字段：%2。</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>Values that differ only in case or spacing count as separate groups, such as %1.</source>
        <translation>仅大小写或空格不同的值算作不同的组，例如 %1。</translation>
    </message>
    <message>
        <source>%1 is above chance in %2 of %3 groups by %4.</source>
        <translation>按 %4 分成的 %3 组中，%1 在 %2 组高于随机水平。</translation>
    </message>
    <message>
        <source>That test leaves out ties, so it can pass where an interval reaches chance.</source>
        <translation>该检验不计平局，所以区间触及随机水平时也可能通过。</translation>
    </message>
    <message>
        <source>No group differs reliably from its overall %1.</source>
        <translation>没有一组与总体的 %1 有可靠差异。</translation>
    </message>
    <message>
        <source>Groups that differ from its overall %1, marked ▲ or ▼: %2.</source>
        <translation>与总体的 %1 有差异的组数（标有 ▲ 或 ▼）：%2。</translation>
    </message>
    <message>
        <source>A probe of all items can miss one group’s cue: try a rule, or audit the group as a slice.</source>
        <translation>针对全部条目的探针可能漏掉某一组的线索：可试用规则，或把该组作为切片来审查。</translation>
    </message>
    <message>
        <source>These items still give their answers away: %1 gets %2.</source>
        <translation>这些条目仍会泄露答案：%1 达到 %2。</translation>
    </message>
    <message>
        <source>No system here is reliably above chance on these items. The highest is %1, with %2.</source>
        <translation>这里没有系统在这些条目上可靠地高于随机水平。最高的是 %1，为 %2。</translation>
    </message>
    <message>
        <source>The filter’s own probe is below chance, so its cues have been reversed and not removed.</source>
        <translation>过滤器自己的探针低于随机水平，说明其线索被反转了，而非被去除。</translation>
    </message>
    <message>
        <source>No independent model has checked this, and the filter’s own probe flatters it. Run a standard audit, or train ending-lstm.</source>
        <translation>尚无独立模型核验此结果，而过滤器自己的探针会美化它。请运行标准审查，或训练 ending-lstm。</translation>
    </message>
    <message>
        <source>Filter’s own probe</source>
        <translation>过滤器自己的探针</translation>
    </message>
    <message>
        <source>“%1” in the right ending</source>
        <translation>正确结局中有“%1”</translation>
    </message>
    <message>
        <source>“%1” in a wrong ending</source>
        <translation>错误结局中有“%1”</translation>
    </message>
    <message>
        <source>The plot occurs more than once here</source>
        <translation>情节在此出现不止一次</translation>
    </message>
    <message>
        <source>Another item has nearly the same plot or endings</source>
        <translation>另一条目的情节或结局几乎相同</translation>
    </message>
    <message>
        <source>The same item has another answer here</source>
        <translation>同一条目在此有不同的答案</translation>
    </message>
    <message>
        <source>An ending recurs with another plot</source>
        <translation>某个结局也用于另一情节</translation>
    </message>
    <message>
        <source>Two endings are the same</source>
        <translation>两个结局相同</translation>
    </message>
    <message>
        <source>Characters are garbled</source>
        <translation>存在乱码</translation>
    </message>
    <message>
        <source>%1 is a language model. The audit needs an encoder, such as BERT or RoBERTa.</source>
        <translation>%1 是语言模型。审查需要 BERT 或 RoBERTa 这样的编码器。</translation>
    </message>
    <message>
        <source>[name]</source>
        <translation>[名字]</translation>
    </message>
    <message>
        <source>[word]</source>
        <translation>[词]</translation>
    </message>
    <message>
        <source>[number]</source>
        <translation>[数字]</translation>
    </message>
    <message>
        <source>spelt like “%1”</source>
        <translation>拼写类似“%1”</translation>
    </message>
    <message>
        <source>begins %1</source>
        <translation>开头为%1</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Deep</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>rules, words and style</source>
        <translation>规则、词语和风格</translation>
    </message>
    <message>
        <source>rules, words, style and frozen pretrained features</source>
        <translation>规则、词语、风格和冻结的预训练特征</translation>
    </message>
    <message>
        <source>rules, words, style, frozen pretrained features and a fine-tuned transformer</source>
        <translation>规则、词语、风格、冻结的预训练特征和微调的 Transformer</translation>
    </message>
    <message>
        <source>Reading the endings with a pretrained model</source>
        <translation>正在用预训练模型读取结局</translation>
    </message>
    <message>
        <source>Fine-tuning, fold %1 of %2</source>
        <translation>正在微调，第 %1 折，共 %2 折</translation>
    </message>
    <message>
        <source>Fitting the probe</source>
        <translation>正在拟合探针</translation>
    </message>
    <message>
        <source>%1, no bias found</source>
        <translation>%1，未发现偏差</translation>
    </message>
    <message>
        <source>The most faithful map.</source>
        <translation>最忠实的热图。</translation>
    </message>
    <message>
        <source>Better than random.</source>
        <translation>优于随机。</translation>
    </message>
    <message>
        <source>This map’s top words hardly matter.</source>
        <translation>此热图排名靠前的词几乎无关紧要。</translation>
    </message>
    <message>
        <source>Not shown to be better than random.</source>
        <translation>未能表明优于随机。</translation>
    </message>
    <message>
        <source>One of the most faithful maps.</source>
        <translation>最忠实的热图之一。</translation>
    </message>
    <message numerus="yes">
        <source>Without its top fifth of plot words the chosen ending loses %1 log-odds, and %2 without a random fifth (%n item(s) of “%3”).</source>
        <translation>
            <numerusform>移除排名前五分之一的情节词后，所选结局损失 %1 对数几率；随机移除五分之一则损失 %2（“%3”的 %n 个条目）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Faithfulness needs a run that has ended, and items with a plot and a choice of endings that it has not learned from.</source>
        <translation>忠实度检验需要一个已结束的运行，以及它未学习过的、带情节和多个结局的条目。</translation>
    </message>
    <message>
        <source>Explaining items</source>
        <translation>正在解释条目</translation>
    </message>
    <message>
        <source>“%1” hardly changes the odds.</source>
        <translation>“%1”几乎不改变几率。</translation>
    </message>
    <message>
        <source>“%1” favours %2: odds %3.</source>
        <translation>“%1”支持%2：几率 %3。</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>选项 %1</translation>
    </message>
    <message>
        <source>Ending %1</source>
        <translation>结局 %1</translation>
    </message>
    <message>
        <source>Words: what each does to the odds of %1.</source>
        <translation>词语：每个词对%1几率的影响。</translation>
    </message>
    <message>
        <source>Plot words: how far each changes what “%1” is worth, either way.</source>
        <translation>情节词：每个词使“%1”的作用变动的幅度，不论方向。</translation>
    </message>
    <message>
        <source>Attention, in multiples of uniform. The endings’ words show removal.</source>
        <translation>注意力，以均匀权重的倍数计。结局中的词显示移除的影响。</translation>
    </message>
    <message>
        <source>Grid: what each sentence does to the odds of each ending.</source>
        <translation>网格：每句话对各结局几率的影响。</translation>
    </message>
    <message>
        <source>The plot words that “%1” draws on</source>
        <translation>“%1”所依赖的情节词</translation>
    </message>
    <message>
        <source>Computing the map…</source>
        <translation>正在计算热图…</translation>
    </message>
    <message>
        <source>Where %1 looks</source>
        <translation>%1关注的位置</translation>
    </message>
    <message>
        <source>Add a second ending to see which words favour which.</source>
        <translation>添加第二个结局，即可看到哪些词支持哪个结局。</translation>
    </message>
    <message>
        <source>Blue favours %1, orange %2</source>
        <translation>蓝色支持%1，橙色支持%2</translation>
    </message>
    <message>
        <source>“%1” gets %2 times the uniform weight.</source>
        <translation>“%1”得到均匀权重的 %2 倍。</translation>
    </message>
    <message>
        <source>This run does no better than guessing, so its odds are even and nothing changes them.</source>
        <translation>此运行不比猜测更好，因此各结局几率相同，且不受任何影响。</translation>
    </message>
    <message>
        <source>The text after the ending’s place is read with the ending, and has no weight here.</source>
        <translation>结局位置之后的文本与结局一同读入，在此没有权重。</translation>
    </message>
    <message>
        <source>%1 (right):</source>
        <translation>%1（正确）：</translation>
    </message>
    <message>
        <source>%1 (wrong):</source>
        <translation>%1（错误）：</translation>
    </message>
    <message>
        <source>Item %1</source>
        <translation>条目 %1</translation>
    </message>
    <message>
        <source>%1. Cues: %2</source>
        <translation>%1。线索：%2</translation>
    </message>
    <message>
        <source>How faithful this run’s maps are has not been tested.</source>
        <translation>尚未检验该运行的热力图有多忠实。</translation>
    </message>
    <message>
        <source>No fold held this item out, so the model has trained on it.</source>
        <translation>没有任何一折留出此条目，因此模型用它训练过。</translation>
    </message>
    <message>
        <source>What a word does to the odds of the right ending</source>
        <translation>一个词对正确结局几率的影响</translation>
    </message>
    <message>
        <source>Word removal in %1, on the first short item of “%2” that it was tested on. It gives the right ending %3. A blue word favours the right ending, also by counting against the wrong one that it stands in, and an orange word does the opposite. The scale is fixed, so a pale map means that little matters.</source>
        <translation>%1 的逐词删除结果，取自“%2”中它被测试过的第一个短条目。它给正确结局的概率为 %3。蓝色的词有利于正确结局（包括不利于它所在的错误结局），橙色的词则相反。色阶是固定的，因此颜色浅表示影响很小。</translation>
    </message>
    <message>
        <source>Items of “%1” whose endings give much away to a probe that never saw them, so they are not typical. Blue words with a solid line speak for an ending, and orange ones with a dotted line against it. A cue such as length marks no word.</source>
        <translation>“%1”中结局向从未见过它们的探针泄露较多的条目，因此并不典型。带实线的蓝色词支持某个结局，带点线的橙色词反对它。长度之类的线索不标记任何词。</translation>
    </message>
    <message>
        <source>The first items of “%1”. The audit found no bias, so no cue is marked.</source>
        <translation>“%1”的前几个条目。审计未发现偏差，因此没有标记线索。</translation>
    </message>
    <message>
        <source>Example items</source>
        <translation>示例条目</translation>
    </message>
    <message>
        <source>What a model looks at</source>
        <translation>模型在看什么</translation>
    </message>
    <message>
        <source>All stories have the same vector, so there are no themes to tell apart.</source>
        <translation>所有故事的向量都相同，因此没有可区分的主题。</translation>
    </message>
    <message>
        <source>Checking the themes</source>
        <translation>正在检验主题</translation>
    </message>
    <message>
        <source>%1 of the stories hold the same sentence, “%2”, which may shape their themes and arcs.</source>
        <translation>%1 的故事含有同一个句子“%2”，它可能左右其主题和弧线。</translation>
    </message>
    <message>
        <source>Finding themes</source>
        <translation>正在寻找主题</translation>
    </message>
    <message>
        <source>These stories do fall into stable groups, but fewer: try themes=%1.</source>
        <translation>这些故事确有稳定的分组，只是更少：请试试 themes=%1。</translation>
    </message>
    <message>
        <source>themes must be 2 or more, or 0 to scale with the stories.</source>
        <translation>themes 必须不小于 2，或为 0 以随故事数而定。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n item(s), and this atlas needs at least %2.</source>
        <translation>
            <numerusform>“%1”有 %n 个条目，而此图集至少需要 %2 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Maps stories into three nested levels of named themes, and names each story’s emotional arc.</source>
        <translation>把故事归入三层嵌套的命名主题，并给出每个故事的情感弧线。</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>图集</translation>
    </message>
    <message>
        <source>Atlas of %1</source>
        <translation>%1 的图集</translation>
    </message>
    <message>
        <source>rise</source>
        <translation>上升</translation>
    </message>
    <message>
        <source>fall</source>
        <translation>下降</translation>
    </message>
    <message>
        <source>fall then rise</source>
        <translation>先降 后升</translation>
    </message>
    <message>
        <source>rise then fall</source>
        <translation>先升 后降</translation>
    </message>
    <message>
        <source>rise, fall, rise</source>
        <translation>升 降 升</translation>
    </message>
    <message>
        <source>fall, rise, fall</source>
        <translation>降 升 降</translation>
    </message>
    <message>
        <source>zigzag</source>
        <translation>曲折</translation>
    </message>
    <message>
        <source>flat</source>
        <translation>平坦</translation>
    </message>
    <message>
        <source>Naming the themes</source>
        <translation>正在为主题命名</translation>
    </message>
    <message>
        <source>“%1” on level %2</source>
        <translation>第 %2 层的“%1”</translation>
    </message>
    <message numerus="yes">
        <source>Your names and notes were carried over to %n theme(s): %1.</source>
        <translation>
            <numerusform>你的名称和备注已沿用到 %n 个主题：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>No theme matches these of earlier atlases, which keep their names and notes: %1.</source>
        <translation>没有主题与早先图集中的这些主题相符，它们的名称和备注仍保留在原处：%1。</translation>
    </message>
    <message>
        <source>Finding personal names</source>
        <translation>正在查找人名</translation>
    </message>
    <message>
        <source>Encoding stories</source>
        <translation>正在编码故事</translation>
    </message>
    <message>
        <source>There is no text to search for.</source>
        <translation>没有可供搜索的文本。</translation>
    </message>
    <message>
        <source>These stories do not seem to be English, which is all that MiniLM knows. A multilingual encoder should do better.</source>
        <translation>这些故事似乎不是英语，而 MiniLM 只懂英语。多语言编码器应会更好。</translation>
    </message>
    <message>
        <source>Names and pronouns are not masked, since that can be done only in English. The groups may follow who a story is about.</source>
        <translation>人名和代词未被遮蔽，因为这只能用于英语。分组可能取决于故事讲的是谁。</translation>
    </message>
    <message>
        <source>No arcs yet</source>
        <translation>还没有弧线</translation>
    </message>
    <message>
        <source>The arcs are the last thing that an atlas finds.</source>
        <translation>弧线是图集最后计算的内容。</translation>
    </message>
    <message>
        <source>others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>These are of the mapped stories. Stability is the Jaccard index with the themes of random halves. Noise has the stories’ spread, and no groups. Follows is the adjusted mutual information: 0 for unrelated, and 1 for the same. Run a second seed to see how far two agree.</source>
        <translation>这些数字针对已绘入地图的故事。稳定性是与随机一半故事所得主题的 Jaccard 指数。噪声的离散程度与故事相同，但没有分组。“取决于”是调整互信息：0 表示无关，1 表示相同。再用另一个种子运行，可看两次结果有多一致。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>endpoint takes an address such as http://127.0.0.1:8080/v1, with no password or query. A key goes in the variable %1.</source>
        <translation>endpoint 应是形如 http://127.0.0.1:8080/v1 的地址，不带密码或查询串。密钥请放在变量 %1 中。</translation>
    </message>
    <message>
        <source>This run would send items to %1, which you have not chosen in this project. To allow that, start a run with that endpoint, or set %2 to it.</source>
        <translation>此运行会把条目发送到 %1，而你并未在本项目中选择过它。要允许这样做，请用该端点启动一次运行，或把 %2 设为该地址。</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2.</source>
        <translation>无法连接 %1：%2。</translation>
    </message>
    <message>
        <source>Its key is read from the variable %1.</source>
        <translation>其密钥从变量 %1 读取。</translation>
    </message>
    <message>
        <source>Check served_model, and the address, which usually ends in /v1.</source>
        <translation>请检查 served_model 和地址，地址通常以 /v1 结尾。</translation>
    </message>
    <message>
        <source>%1 gave no completion, with the status %2: “%3”. %4</source>
        <translation>%1 没有给出补全，状态为 %2：“%3”。%4</translation>
    </message>
    <message>
        <source>%1 has no chat template, so it needs chat=false.</source>
        <translation>%1 没有对话模板，因此需要 chat=false。</translation>
    </message>
    <message>
        <source>The chat template of %1 is neither ChatML nor Llama 3’s. Write its words into the prompt with chat=false, or use an endpoint.</source>
        <translation>%1 的对话模板既不是 ChatML 也不是 Llama 3 的格式。请用 chat=false 并把其文字写入提示，或使用端点。</translation>
    </message>
    <message>
        <source>%1 has the architecture “%2”. The engine’s language models are gpt2, llama, qwen2 and qwen3. Any other can be asked through an endpoint.</source>
        <translation>%1 的架构是“%2”。引擎支持的语言模型有 gpt2、llama、qwen2 和 qwen3。其他模型可通过端点询问。</translation>
    </message>
    <message>
        <source>%1 is quantised, which the engine cannot run. Ask it through an endpoint.</source>
        <translation>%1 是量化模型，引擎无法运行。请通过端点询问它。</translation>
    </message>
    <message>
        <source>%1 needs about %2 of memory at %3 bits a weight, and this machine has %4. Take a smaller model, or ask a quantised one through an endpoint.</source>
        <translation>每个权重 %3 位时，%1 约需 %2 内存，而本机有 %4。请换用更小的模型，或通过端点询问量化模型。</translation>
    </message>
    <message>
        <source>The %1 of %2 does not list safetensors files beside it.</source>
        <translation>%2 的 %1 没有列出同一目录下的 safetensors 文件。</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Answers unchanged</source>
        <translation>未改变的答案</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法解读</translation>
    </message>
    <message>
        <source>Unreadable answers count as wrong in the accuracies. The rest is of the items that every condition answered.</source>
        <translation>无法解读的回答在准确率中按答错计。其余数字只针对每种条件下都有回答的条目。</translation>
    </message>
    <message>
        <source>its pattern “%1” is not valid</source>
        <translation>其模式“%1”无效</translation>
    </message>
    <message>
        <source>rewritten</source>
        <translation>已改写</translation>
    </message>
    <message>
        <source>relabelled</source>
        <translation>已改答案</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>nothing changed</source>
        <translation>没有改动</translation>
    </message>
    <message>
        <source>The item “%1” cannot be saved. %2</source>
        <translation>无法保存条目“%1”。%2</translation>
    </message>
    <message>
        <source>Its number of endings changes, so give its answer too.</source>
        <translation>其结局数量有变，请同时给出答案。</translation>
    </message>
    <message>
        <source>The dataset has no item with the id “%1”. To add one, give its plot and its endings.</source>
        <translation>数据集中没有 ID 为“%1”的条目。若要添加，请给出情节和结局。</translation>
    </message>
    <message>
        <source>A story of a corpus has exactly one ending.</source>
        <translation>语料库中的故事只有一个结局。</translation>
    </message>
    <message>
        <source>An item needs 2 to %1 endings.</source>
        <translation>一个条目需要 2 到 %1 个结局。</translation>
    </message>
    <message>
        <source>Ending %1 is empty.</source>
        <translation>结局 %1 为空。</translation>
    </message>
    <message>
        <source>A story of a corpus has no answer.</source>
        <translation>语料库中的故事没有答案。</translation>
    </message>
    <message>
        <source>Its answer is %1, but it has %2 endings.</source>
        <translation>其答案是 %1，但它只有 %2 个结局。</translation>
    </message>
    <message>
        <source>Its plot has more than %L1 sentences.</source>
        <translation>其情节超过 %L1 句。</translation>
    </message>
    <message>
        <source>Its mirror needs a plot of its own.</source>
        <translation>其镜像需要有自己的情节。</translation>
    </message>
    <message>
        <source>Its mirror must have the same endings.</source>
        <translation>其镜像必须有相同的结局。</translation>
    </message>
    <message>
        <source>Its mirror needs another of the endings as its answer.</source>
        <translation>其镜像需要以另一个结局为答案。</translation>
    </message>
    <message>
        <source>The edits drop every item.</source>
        <translation>这些修改删除了全部条目。</translation>
    </message>
    <message>
        <source>No item with an answer was rewritten, relabelled or added, so there is nothing to study.</source>
        <translation>没有任何有答案的条目被改写、改答案或添加，因此无可研究。</translation>
    </message>
    <message>
        <source>Changed in %1</source>
        <translation>%1 中的改动</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>已镜像</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>已保留</translation>
    </message>
    <message>
        <source>Growing the forest</source>
        <translation>正在生成随机森林</translation>
    </message>
    <message>
        <source>Forest probe</source>
        <translation>森林探针</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Each ending is right once in the pair, so no cue can help.</source>
        <translation>每个结局在这一对中各正确一次，因此任何线索都无济于事。</translation>
    </message>
    <message>
        <source>The surest model gives the right ending %1. Chance is %2.</source>
        <translation>最有把握的模型给正确结局的概率为 %1。随机水平为 %2。</translation>
    </message>
    <message>
        <source>The cues point the wrong way.</source>
        <translation>线索指向了错误的方向。</translation>
    </message>
    <message>
        <source>With the plot, the right ending gets %1.</source>
        <translation>有情节时，正确结局得到 %1。</translation>
    </message>
    <message>
        <source>With the mirror’s plot, the other gets %1.</source>
        <translation>用镜像的情节时，另一个结局得到 %1。</translation>
    </message>
    <message>
        <source>“%1” is not a version of another dataset, so there is nothing to compare it with.</source>
        <translation>“%1”不是其他数据集的版本，因此无可比较。</translation>
    </message>
    <message>
        <source>“%1” and “%2” are not two versions of one dataset.</source>
        <translation>“%1”和“%2”不是同一数据集的两个版本。</translation>
    </message>
    <message>
        <source>Scoring with %1</source>
        <translation>正在用 %1 评分</translation>
    </message>
    <message>
        <source>%1 is left out. %2</source>
        <translation>已略去 %1。%2</translation>
    </message>
    <message>
        <source>Finding: %1</source>
        <translation>审查结果：%1</translation>
    </message>
    <message>
        <source>People, with the plot</source>
        <translation>人类，有情节</translation>
    </message>
    <message>
        <source>People, endings only</source>
        <translation>人类，仅结局</translation>
    </message>
    <message>
        <source>“%1” has had a deeper audit than this comparison.</source>
        <translation>“%1”做过比本次比较更深入的审查。</translation>
    </message>
    <message>
        <source>Cues in their endings</source>
        <translation>结局中有线索</translation>
    </message>
    <message>
        <source>As saved, the probe gives the right ending %1.</source>
        <translation>按已保存的内容，探针给正确结局 %1。</translation>
    </message>
    <message>
        <source>As saved, the probe gives the right ending only %1, but the item adds to a word’s cue.</source>
        <translation>按已保存的内容，探针只给正确结局 %1，但此条目助长了某个词的线索。</translation>
    </message>
    <message>
        <source>Suspect answers</source>
        <translation>可疑答案</translation>
    </message>
    <message>
        <source>Compare endings %1 and %2.</source>
        <translation>请比较结局 %1 和 %2。</translation>
    </message>
    <message>
        <source>Compare item: %1</source>
        <translation>请比较条目：%1</translation>
    </message>
    <message>
        <source>Flaws and duplicates</source>
        <translation>缺陷与重复</translation>
    </message>
    <message>
        <source>Conflicting answers, equal endings, garbled text and repeated items.</source>
        <translation>相互矛盾的答案、相同的结局、乱码文本和重复条目。</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2。</translation>
    </message>
    <message>
        <source>Reviewed for an earlier version.</source>
        <translation>已在较早的版本中审阅。</translation>
    </message>
    <message>
        <source>Changed by this version</source>
        <translation>此版本改动的条目</translation>
    </message>
    <message>
        <source>%1 exists and is not an empty folder. Choose a new one.</source>
        <translation>%1 已存在且不是空文件夹。请另选一个。</translation>
    </message>
    <message>
        <source>Writing the files</source>
        <translation>正在写入文件</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln item(s) as “%1”: %2.</source>
        <translation>
            <numerusform>已将 %Ln 个条目保存为“%1”：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Edited in Epilogue</source>
        <translation>在 Epilogue 中编辑</translation>
    </message>
    <message>
        <source>Of %1 and “%2”, only one has endings to choose between, so neither is a version of the other.</source>
        <translation>%1 和“%2”中只有一个有可供选择的结局，因此互不为对方的版本。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mirror(s) no longer count as such: the endings differ from the original’s, or the answer does not.</source>
        <translation>
            <numerusform>%Ln 个镜像不再算作镜像：其结局与原条目不同，或答案与原条目相同。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file’s ids are not those of “%1”, so %Ln item(s) were paired by their texts.</source>
        <translation>
            <numerusform>文件中的 ID 与“%1”的不同，因此按文本配对了 %Ln 个条目。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no item in common with “%2”, so it is no version of it.</source>
        <translation>%1 与“%2”没有共同的条目，因此不是它的版本。</translation>
    </message>
    <message>
        <source>This run is not shown to use the plot, so that says little.</source>
        <translation>未显示此运行使用了情节，因此这说明不了什么。</translation>
    </message>
    <message>
        <source>This run does not beat guessing on these items, so that says little.</source>
        <translation>此运行在这些条目上并不胜过猜测，因此这说明不了什么。</translation>
    </message>
    <message>
        <source>This run has not been tested on these items, so that says little.</source>
        <translation>此运行未在这些条目上测试过，因此这说明不了什么。</translation>
    </message>
    <message>
        <source>It has trained on this item.</source>
        <translation>它曾在此条目上训练。</translation>
    </message>
    <message>
        <source>The stronger half of the systems leans further from the label than the weaker half.</source>
        <translation>较强的一半系统比较弱的一半更偏离标注答案。</translation>
    </message>
    <message>
        <source>Systems: %1 of %2 choose ending %3, and %4 the label.</source>
        <translation>系统：%2 个中有 %1 个选择结局 %3，%4 个选择标注答案。</translation>
    </message>
    <message>
        <source>People: %1 of %2 choose ending %3, and %4 the label.</source>
        <translation>人类：%2 人中有 %1 人选择结局 %3，%4 人选择标注答案。</translation>
    </message>
    <message>
        <source>Nothing that reads the plot has beaten chance on these items. Score or import a model, or run a whole-story study.</source>
        <translation>在这些条目上，没有任何阅读情节的系统超过随机水平。请为模型评分或导入模型，或开展一项完整故事研究。</translation>
    </message>
    <message numerus="yes">
        <source>Voting: %n system(s), worth %1 independent ones, and people on %2 items. A hard item looks the same as a wrong label, so read each one.</source>
        <translation>
            <numerusform>参与投票：%n 个系统（相当于 %1 个独立系统），以及 %2 个条目上的人类回答。难题与错误标注看起来一样，请逐条阅读。</numerusform>
        </translation>
    </message>
    <message>
        <source>The table is written as CSV, so the name %1 must end in .csv.</source>
        <translation>该表以 CSV 格式写入，因此名称 %1 必须以 .csv 结尾。</translation>
    </message>
    <message>
        <source>Nobody with a worker’s id has answered, or the ids were erased, so nothing was written.</source>
        <translation>没有带平台 ID 的人作答，或 ID 已被抹除，因此未写入任何内容。</translation>
    </message>
    <message>
        <source>The participant has not consented.</source>
        <translation>该参与者未表示同意。</translation>
    </message>
    <message>
        <source>There is no such trial.</source>
        <translation>没有这道题。</translation>
    </message>
    <message>
        <source>The trial has no such ending.</source>
        <translation>这道题没有这个结局。</translation>
    </message>
    <message>
        <source>That answer can no longer be changed.</source>
        <translation>该回答已无法更改。</translation>
    </message>
    <message>
        <source>Trial %1 is answered before trial %2.</source>
        <translation>第 %1 题须在第 %2 题之前回答。</translation>
    </message>
    <message>
        <source>The last question comes after all the trials.</source>
        <translation>最后一个问题在所有题目之后。</translation>
    </message>
    <message>
        <source>The participant has answered already. To withdraw them, erase them.</source>
        <translation>该参与者已经作答。若要撤回，请将其删除。</translation>
    </message>
    <message>
        <source>The request must be a JSON object with a valid “%1”.</source>
        <translation>请求必须是带有有效“%1”的 JSON 对象。</translation>
    </message>
    <message>
        <source>The return address must be a web address that starts with https:// or http://.</source>
        <translation>返回地址必须是以 https:// 或 http:// 开头的网址。</translation>
    </message>
    <message>
        <source>Participants need at least a minute before their items go back to the pool.</source>
        <translation>参与者的条目退回题库之前，至少需要留出一分钟。</translation>
    </message>
    <message>
        <source>%1 needs the columns item, person and choice.</source>
        <translation>%1 需要 item、person 和 choice 三列。</translation>
    </message>
    <message>
        <source>the number is past the last ending, so it counts as a wrong answer that chose none.</source>
        <translation>该编号超出最后一个结局，因此算作未选任何结局的错误回答。</translation>
    </message>
    <message>
        <source>the time is no number, so the answer was kept without it.</source>
        <translation>用时不是数字，因此保留了回答但不含用时。</translation>
    </message>
    <message>
        <source>the dataset has no item with the id “%1”.</source>
        <translation>数据集中没有 ID 为“%1”的条目。</translation>
    </message>
    <message>
        <source>the person is missing.</source>
        <translation>缺少作答者。</translation>
    </message>
    <message>
        <source>the import shuffled this item’s endings, so give the choice as the ending’s text.</source>
        <translation>导入时打乱了此条目的结局顺序，请用结局的文本给出选择。</translation>
    </message>
    <message>
        <source>left out, since it has no choice or its item has no answer.</source>
        <translation>已略去，因为没有选择或其条目没有答案。</translation>
    </message>
    <message>
        <source>left out, since this person has answered this item before.</source>
        <translation>已略去，因为此人已回答过该条目。</translation>
    </message>
    <message>
        <source>%1 holds no answer to an item whose right ending is known.</source>
        <translation>%1 中没有针对已知正确结局的条目的回答。</translation>
    </message>
    <message>
        <source>The study cannot save just now. Try again.</source>
        <translation>研究暂时无法保存，请重试。</translation>
    </message>
    <message>
        <source>The server is busy. Try again.</source>
        <translation>服务器繁忙，请重试。</translation>
    </message>
    <message>
        <source>There is no study at this address. Check the link.</source>
        <translation>此地址没有研究。请检查链接。</translation>
    </message>
    <message>
        <source>The request is too large.</source>
        <translation>请求过大。</translation>
    </message>
    <message>
        <source>The request is malformed.</source>
        <translation>请求格式有误。</translation>
    </message>
    <message>
        <source>“%1” is not an address to listen on, such as 127.0.0.1.</source>
        <translation>“%1”不是可监听的地址（例如 127.0.0.1）。</translation>
    </message>
    <message>
        <source>Cannot listen on port %1 of %2: %3.</source>
        <translation>无法监听 %2 的端口 %1：%3。</translation>
    </message>
    <message>
        <source>The study “%1” was deleted or designed anew, so it is no longer served.</source>
        <translation>研究“%1”已被删除或重新设计，因此不再提供。</translation>
    </message>
    <message>
        <source>Save as a Slice</source>
        <translation>保存为切片</translation>
    </message>
    <message>
        <source>The slice “%1” is on the Stories page.</source>
        <translation>切片“%1”位于“故事”页。</translation>
    </message>
    <message>
        <source>The draft is not part of it.</source>
        <translation>其中不包含草稿。</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n worker(s) to %1.</source>
        <translation>
            <numerusform>已将 %n 名众包参与者写入 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erased %n id(s).</source>
        <translation>
            <numerusform>已抹除 %n 个 ID。</numerusform>
        </translation>
    </message>
    <message>
        <source>Answer on This Computer</source>
        <translation>在本机作答</translation>
    </message>
    <message>
        <source>The rest of the program shows the right answers.
Choose a &amp;word that leads back to it, and keep it to yourself:</source>
        <translation>程序的其他部分会显示正确答案。
请选一个用于返回的口令，并不要告诉别人(&amp;W)：</translation>
    </message>
    <message>
        <source>Without a word, the participant could leave the study and see the answers.</source>
        <translation>没有口令，参与者就可能离开研究并看到答案。</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln answer(s) as “%1”.</source>
        <translation>
            <numerusform>已将 %Ln 条回答导入为“%1”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Workers who are midway (%1) could then neither resume nor be paid. Wait until they finish, or are silent for %n minute(s).</source>
        <translation>
            <numerusform>仍在作答的参与者（%1）将无法继续，也无法获得报酬。请等他们完成，或 %n 分钟没有动静之后再操作。</numerusform>
        </translation>
    </message>
    <message>
        <source>The project has no sweep %1.</source>
        <translation>项目中没有扫参 %1。</translation>
    </message>
    <message>
        <source>A dataset lacks some of its items, so the project is damaged.</source>
        <translation>某个数据集缺少部分条目，项目已损坏。</translation>
    </message>
    <message>
        <source>The seed is no option. Give the number of seeds instead.</source>
        <translation>种子不是选项。请改为给出种子的个数。</translation>
    </message>
    <message>
        <source>The sweep has no values for %1.</source>
        <translation>扫参没有给出 %1 的取值。</translation>
    </message>
    <message>
        <source>The sweep has the value %1 twice for %2.</source>
        <translation>扫参中 %2 的取值 %1 出现了两次。</translation>
    </message>
    <message>
        <source>A sweep can have at most %L1 runs.</source>
        <translation>一次扫参最多可有 %L1 次运行。</translation>
    </message>
    <message>
        <source>%1 has no held-out accuracy to choose a setting by, so it cannot be swept.</source>
        <translation>%1 没有可用来选择设置的留出准确率，因此不能扫参。</translation>
    </message>
    <message>
        <source>The sweep has the option %1 twice. Give all its values together.</source>
        <translation>扫参中选项 %1 出现了两次。请把它的取值写在一起。</translation>
    </message>
    <message>
        <source>A sweep needs at least one seed.</source>
        <translation>扫参至少需要一个种子。</translation>
    </message>
    <message>
        <source>The project’s record of a Slurm job is damaged.</source>
        <translation>项目中关于 Slurm 作业的记录已损坏。</translation>
    </message>
    <message>
        <source>The queue of %1 could not be read.</source>
        <translation>无法读取 %1 的队列。</translation>
    </message>
    <message>
        <source>Slurm did not cancel the job.</source>
        <translation>Slurm 未能取消作业。</translation>
    </message>
    <message>
        <source>Its job ran out of time before it had saved anything new. Resume it with a longer --time, which must outlast an epoch and save_seconds.</source>
        <translation>作业在保存任何新进展之前就超时了。请用更长的 --time 继续，它必须长于一轮训练和 save_seconds。</translation>
    </message>
    <message>
        <source>Its job ran out of time, and Slurm did not queue it again. Resume it to go on.</source>
        <translation>作业超时，Slurm 没有让它重新排队。请继续该运行。</translation>
    </message>
    <message>
        <source>Its job ran out of memory. Resume it with a larger --mem.</source>
        <translation>作业内存不足。请用更大的 --mem 继续。</translation>
    </message>
    <message>
        <source>Its job was cancelled on the cluster.</source>
        <translation>作业已在集群上被取消。</translation>
    </message>
    <message>
        <source>Slurm no longer has its job, which left nothing in %1. The compute nodes must see that folder.</source>
        <translation>Slurm 已没有该作业，它也未在 %1 留下任何东西。计算节点必须能访问该文件夹。</translation>
    </message>
    <message>
        <source>Its job ended early. Its last output was: %1</source>
        <translation>作业提前结束。最后的输出是：%1</translation>
    </message>
    <message>
        <source>A job’s project could not be fetched.</source>
        <translation>无法取回作业的项目。</translation>
    </message>
    <message>
        <source>Its job’s project could not be merged, and is left in %1. %2</source>
        <translation>作业的项目无法合并，仍留在 %1。%2</translation>
    </message>
    <message>
        <source>Run %1 is not at Slurm.</source>
        <translation>运行 %1 不在 Slurm 上。</translation>
    </message>
    <message>
        <source>ssh cannot log in to %1 without asking: %2 Epilogue never asks for a password. Log in once in a terminal, and use a key or a shared connection (ControlMaster).</source>
        <translation>ssh 无法在不询问的情况下登录 %1：%2 Epilogue 从不索要密码。请先在终端登录一次，并使用密钥或共享连接（ControlMaster）。</translation>
    </message>
    <message>
        <source>The connection to %1 failed. %2</source>
        <translation>与 %1 的连接失败。%2</translation>
    </message>
    <message>
        <source>“%1” is no host. Give it as ssh takes it: NAME or USER@NAME.</source>
        <translation>“%1”不是主机名。请按 ssh 的写法给出：名称或用户@名称。</translation>
    </message>
    <message>
        <source>A path or an option for Slurm cannot hold a line break.</source>
        <translation>给 Slurm 的路径或选项不能含有换行。</translation>
    </message>
    <message>
        <source>%1 could not be started: %2.</source>
        <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
        <source>Give sbatch’s options in their long form, such as --time=2:00:00, and not as “%1”.</source>
        <translation>请用长格式给出 sbatch 的选项，如 --time=2:00:00，而不是“%1”。</translation>
    </message>
    <message>
        <source>Epilogue sets or needs sbatch’s --%1 itself, so leave it out.</source>
        <translation>sbatch 的 --%1 由 Epilogue 自己设置或使用，请不要给出。</translation>
    </message>
    <message>
        <source>Slurm’s sbatch, squeue and scancel were not found on %1.</source>
        <translation>在 %1 上找不到 Slurm 的 sbatch、squeue 和 scancel。</translation>
    </message>
    <message>
        <source>Epilogue was not found on %1 as “%2”. Install it there with `./run install`, or give its path.</source>
        <translation>在 %1 上找不到名为“%2”的 Epilogue。请在那里用 `./run install` 安装，或给出其路径。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be used on %2. %3</source>
        <translation>在 %2 上无法使用文件夹 %1。%3</translation>
    </message>
    <message>
        <source>%1 does not exist on %2. Files that options name are not sent, so copy it to the same path there, or use a Hub name.</source>
        <translation>%2 上没有 %1。选项中指定的文件不会被发送，请把它复制到那里的同一路径，或改用 Hub 名称。</translation>
    </message>
    <message>
        <source>Slurm on %1 would not take the job. %2</source>
        <translation>%1 上的 Slurm 不接受该作业。%2</translation>
    </message>
    <message>
        <source>“%1” on %2 is too old to take jobs, or does not start. Install this version of Epilogue there. It said: %3</source>
        <translation>%2 上的“%1”版本太旧，不能接收作业，或无法启动。请在那里安装此版本的 Epilogue。它的输出是：%3</translation>
    </message>
    <message>
        <source>this machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>正在检查 %1</translation>
    </message>
    <message>
        <source>“%1” on %2 is another Epilogue: its project format, models or options differ (%3 there, %4 here). Install the same version on both.</source>
        <translation>%2 上的“%1”是另一个版本的 Epilogue：项目格式、模型或选项不同（那里是 %3，这里是 %4）。请在两边安装同一版本。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Sending the datasets</source>
        <translation>正在发送数据集</translation>
    </message>
    <message>
        <source>The runs could not be written to %1.</source>
        <translation>无法把运行写入 %1。</translation>
    </message>
    <message>
        <source>Preparing the job there</source>
        <translation>正在那里准备作业</translation>
    </message>
    <message>
        <source>Epilogue could not prepare the job there.</source>
        <translation>Epilogue 无法在那里准备作业。</translation>
    </message>
    <message>
        <source>Slurm refused the job. %1</source>
        <translation>Slurm 拒绝了作业。%1</translation>
    </message>
    <message>
        <source>The next look at the queue will show whether the job arrived.</source>
        <translation>下次查看队列时即可知道作业是否送达。</translation>
    </message>
    <message>
        <source>It was not handed to Slurm. Resume it to try again.</source>
        <translation>它未能交给 Slurm。请继续该运行以重试。</translation>
    </message>
    <message>
        <source>Send to Slurm</source>
        <translation>发送到 Slurm</translation>
    </message>
    <message>
        <source>&amp;Host</source>
        <translation>主机(&amp;H)</translation>
    </message>
    <message>
        <source>USER@NAME for ssh; empty for this machine</source>
        <translation>ssh 的用户@名称；留空表示本机</translation>
    </message>
    <message>
        <source>&amp;Options for sbatch</source>
        <translation>sbatch 选项(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Epilogue there</source>
        <translation>那里的 Epilogue(&amp;E)</translation>
    </message>
    <message>
        <source>Its path, unless it is on the PATH</source>
        <translation>其路径；已在 PATH 中则不必填</translation>
    </message>
    <message>
        <source>Job &amp;folder</source>
        <translation>作业文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>Resume on This Computer</source>
        <translation>在本机继续</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) and their datasets go to the cluster as one job array. Curves appear here while they run, and you may close Epilogue meanwhile. Your own ssh makes the connection, and must get in without a password.</source>
        <translation>
            <numerusform>%n 次运行及其数据集将作为一个作业数组发往集群。运行期间曲线会显示在这里，您也可以关闭 Epilogue。连接由您自己的 ssh 建立，且必须无需密码即可登录。</numerusform>
        </translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>表 %1</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>图 %1</translation>
    </message>
    <message>
        <source>Accuracy (%) with its 95% interval; the dashed line is chance.</source>
        <translation>准确率（%）及其 95% 区间；虚线为随机水平。</translation>
    </message>
    <message>
        <source>Circles were given the story.</source>
        <translation>圆点看到了故事。</translation>
    </message>
    <message>
        <source>Squares saw only the endings.</source>
        <translation>方块只看到结局。</translation>
    </message>
    <message>
        <source>Diamonds are people.</source>
        <translation>菱形是人类。</translation>
    </message>
    <message>
        <source>Items whose plot is in another dataset too: %1.</source>
        <translation>情节也出现在其他数据集中的条目：%1。</translation>
    </message>
    <message>
        <source>Items that occur with two different answers: %1.</source>
        <translation>以两个不同答案出现的条目：%1。</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>随机水平</translation>
    </message>
    <message>
        <source>Endings alone give</source>
        <translation>仅凭结局</translation>
    </message>
    <message>
        <source>Further datasets.</source>
        <translation>其他数据集。</translation>
    </message>
    <message>
        <source>Datasets that do not fit on this page: %1.</source>
        <translation>本页放不下的数据集：%1。</translation>
    </message>
    <message>
        <source>%1 (%2 items)</source>
        <translation>%1（%2 个条目）</translation>
    </message>
    <message>
        <source>This is a version of “%1”. %2</source>
        <translation>这是“%1”的一个版本。%2</translation>
    </message>
    <message>
        <source>What the endings alone give, beside the best run with the story and people, where the project has them.</source>
        <translation>仅凭结局的结果，以及项目中已有的最佳阅读故事的运行和人类结果。</translation>
    </message>
    <message>
        <source>An item is a plot or a question with several endings, of which one is right. If a system that never sees the plot beats guessing, the endings give the answer away, and a high score need not show understanding (Cai, Tu and Gimpel 2017).</source>
        <translation>一个条目是一段情节或一个问题，带有若干结局，其中一个正确。如果从不看情节的系统胜过猜测，说明结局泄露了答案，高分未必代表理解（Cai、Tu 和 Gimpel 2017）。</translation>
    </message>
    <message>
        <source>The audit tries three kinds of ending-only system. A rule prefers an ending for one property, such as its length. The word scan tests each word and bigram that tells the endings of at least %1 items apart. A probe is a model of the endings, cross-validated on the audited items, with all items of one story in the same fold.</source>
        <translation>审计会尝试三类只看结局的系统。规则依据单一属性（如长度）选择结局。词语扫描检验每个能在至少 %1 个条目中区分结局的词和二元组。探针是结局的模型，在受审计的条目上交叉验证，同一故事的条目都在同一折中。</translation>
    </message>
    <message>
        <source>A dataset is called biased if one of them beats guessing in a one-sided test. The 5% risk of a false alarm is shared among the rules (%1), the words (%2) and the models (%3), and corrected for the number tried. The figure for “endings alone” is that of the significant system whose interval begins highest or, if there is none, of the deepest probe. Finding no bias does not prove that there is none.</source>
        <translation>若其中之一在单侧检验中胜过猜测，则称数据集有偏差。5% 的误报风险分配给规则（%1）、词语（%2）和模型（%3），并按尝试次数校正。“仅凭结局”的数字取自区间下限最高的显著系统；若没有，则取最深的探针。未发现偏差并不证明没有偏差。</translation>
    </message>
    <message>
        <source>Intervals are Wilson’s, at 95%, and are widened where items share a story. A tie among k endings that include the right one earns 1/k. Systems are compared with the best ending-only system on the same items, by McNemar’s test with Holm’s correction.</source>
        <translation>区间为 95% Wilson 区间，条目同属一个故事时会相应加宽。包含正确结局的 k 个结局并列时得 1/k 分。各系统在相同条目上与最佳的只看结局系统比较，采用 McNemar 检验和 Holm 校正。</translation>
    </message>
    <message>
        <source>With an answer</source>
        <translation>有答案</translation>
    </message>
    <message>
        <source>The audit tried</source>
        <translation>审计尝试了</translation>
    </message>
    <message>
        <source>The audited datasets.</source>
        <translation>受审计的数据集。</translation>
    </message>
    <message>
        <source>%1 gets %2 on %3, which cannot be told from chance.</source>
        <translation>%1 在%3上得到 %2，与随机水平无法区分。</translation>
    </message>
    <message>
        <source>%1 gets %2 on %3.</source>
        <translation>%1 在%3上得到 %2。</translation>
    </message>
    <message>
        <source>%1 is waiting to start.</source>
        <translation>%1 正在等待开始。</translation>
    </message>
    <message>
        <source>%1 is under way.</source>
        <translation>%1 正在进行。</translation>
    </message>
    <message>
        <source>Status: %1.</source>
        <translation>状态：%1。</translation>
    </message>
    <message>
        <source>%1 has no accuracy.</source>
        <translation>%1 没有准确率。</translation>
    </message>
    <message>
        <source>held-out items of “%1”</source>
        <translation>“%1”的留出条目</translation>
    </message>
    <message>
        <source>That is %1.</source>
        <translation>即 %1。</translation>
    </message>
    <message>
        <source>The figure is optimistic, since the same items chose the epoch.</source>
        <translation>该数字偏乐观，因为同一批条目选定了轮次。</translation>
    </message>
    <message>
        <source>This run is the best system on the endings alone.</source>
        <translation>该运行是仅凭结局的最佳系统。</translation>
    </message>
    <message>
        <source>The best system on the endings alone, %1, gets %2.</source>
        <translation>仅凭结局的最佳系统 %1 得到 %2。</translation>
    </message>
    <message>
        <source>The items are too few for a program to learn from.</source>
        <translation>条目太少，程序无法从中学习。</translation>
    </message>
    <message>
        <source>%1, optimistic</source>
        <translation>%1，偏乐观</translation>
    </message>
    <message>
        <source>The audit has no verdict on these items. The Bias page says why.</source>
        <translation>审计对这些条目没有结论。“偏差”页说明了原因。</translation>
    </message>
    <message>
        <source>The quick audit found no bias. A deeper one may find subtler cues.</source>
        <translation>快速审计未发现偏差。更深的审计可能发现更细微的线索。</translation>
    </message>
    <message>
        <source>The audit found no bias.</source>
        <translation>审计未发现偏差。</translation>
    </message>
    <message>
        <source>The endings give answers away, but no single rule or word stands out.</source>
        <translation>结局泄露了答案，但没有哪条规则或哪个词特别突出。</translation>
    </message>
    <message>
        <source>Top cues: %1.</source>
        <translation>主要线索：%1。</translation>
    </message>
    <message>
        <source>No flaws were found within it.</source>
        <translation>其内部未发现缺陷。</translation>
    </message>
    <message>
        <source>Flaws: %1.</source>
        <translation>缺陷：%1。</translation>
    </message>
    <message>
        <source>Best on the endings alone: %1.</source>
        <translation>仅凭结局的最佳系统：%1。</translation>
    </message>
    <message>
        <source>Best model: %1.</source>
        <translation>最佳模型：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln item(s))</source>
        <translation>
            <numerusform>%1（%Ln 个条目）</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Click a number to list the items.</source>
        <translation>点击数字可列出条目。</translation>
    </message>
    <message>
        <source>With answers</source>
        <translation>有答案</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>结局</translation>
    </message>
    <message>
        <source>The best rule, probe or run that never reads the plot, with its 95% interval. A large dataset has it once the Bias page has audited it.</source>
        <translation>从不读情节的最佳规则、探针或运行，及其 95% 区间。大数据集须先在“偏差”页审计。</translation>
    </message>
    <message>
        <source>Times tested on</source>
        <translation>被测次数</translation>
    </message>
    <message>
        <source>Counts deleted runs too. The more often a test set is looked at, the less its best figure means.</source>
        <translation>已删除的运行也计算在内。测试集被查看得越多，其最佳数字的意义就越小。</translation>
    </message>
    <message>
        <source>Best model</source>
        <translation>最佳模型</translation>
    </message>
    <message>
        <source>The most accurate run that reads the story and has no warning. A figure is optimistic if the same items chose the run’s epochs.</source>
        <translation>阅读故事且没有警告的最准确的运行。若同一批条目选定了其轮次，则数字偏乐观。</translation>
    </message>
    <message>
        <source>The majority vote in the study with the most items.</source>
        <translation>条目最多的研究中的多数票。</translation>
    </message>
    <message>
        <source>Version of %1 · %2</source>
        <translation>%1 的版本 · %2</translation>
    </message>
    <message>
        <source>1 (corpus)</source>
        <translation>1（语料）</translation>
    </message>
    <message>
        <source>A corpus of whole stories</source>
        <translation>完整故事的语料</translation>
    </message>
    <message numerus="yes">
        <source>%Ln with answers</source>
        <translation>
            <numerusform>%Ln 个有答案</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln ending(s)</source>
        <translation>
            <numerusform>%Ln 个结局</numerusform>
        </translation>
    </message>
    <message>
        <source>No audit yet. Up to 12,000 items usually get one in the background, and the Bias page starts one at once.</source>
        <translation>尚未审查。不超过 12,000 个条目通常会在后台审查，偏差页可立即开始审查。</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>The report’s pages</source>
        <translation>报告的页面</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>PDF (*.pdf);;HTML (*.html);;Tables and figures for LaTeX (*.zip)</source>
        <translation>PDF (*.pdf);;HTML (*.html);;LaTeX 表格与插图 (*.zip)</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>正在写出报告</translation>
    </message>
    <message>
        <source>Tick at least one dataset and one section.</source>
        <translation>请至少勾选一个数据集和一个章节。</translation>
    </message>
    <message>
        <source>Laying out the report…</source>
        <translation>正在排版报告…</translation>
    </message>
    <message>
        <source>Laying out the report</source>
        <translation>正在排版报告</translation>
    </message>
    <message>
        <source>The report was not finished. Change a tick to try again.</source>
        <translation>报告未能完成。改动任一勾选即可重试。</translation>
    </message>
    <message>
        <source>The preview shows the first %1 of %2 pages.</source>
        <translation>预览显示 %2 页中的前 %1 页。</translation>
    </message>
    <message>
        <source>Pages: %1.</source>
        <translation>页数：%1。</translation>
    </message>
    <message>
        <source>A section with nothing to show is left out.</source>
        <translation>没有内容的章节会被省略。</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>第 %1 页</translation>
    </message>
    <message>
        <source>Small transformer</source>
        <translation>小型 Transformer</translation>
    </message>
    <message>
        <source>LSTM with attention</source>
        <translation>带注意力的 LSTM</translation>
    </message>
    <message>
        <source>LSTM on the endings</source>
        <translation>只看结局的 LSTM</translation>
    </message>
    <message>
        <source>Writing style</source>
        <translation>写作风格</translation>
    </message>
    <message>
        <source>Large transformer</source>
        <translation>大型 Transformer</translation>
    </message>
    <message>
        <source>GPT-2, untuned</source>
        <translation>GPT-2，未微调</translation>
    </message>
    <message>
        <source>Any language model</source>
        <translation>任意语言模型</translation>
    </message>
    <message>
        <source>Closest mood</source>
        <translation>最接近的情绪</translation>
    </message>
    <message>
        <source>Shared phrases</source>
        <translation>共有的短语</translation>
    </message>
    <message>
        <source>Similar words</source>
        <translation>相似的词</translation>
    </message>
    <message>
        <source>Similar meaning</source>
        <translation>相似的含义</translation>
    </message>
    <message>
        <source>Chains of events</source>
        <translation>事件链</translation>
    </message>
    <message>
        <source>Two-tower similarity</source>
        <translation>双塔相似度</translation>
    </message>
    <message>
        <source>Taught by a corpus</source>
        <translation>从语料中学习</translation>
    </message>
    <message>
        <source>Map of themes</source>
        <translation>主题地图</translation>
    </message>
    <message>
        <source>Predictions from a file</source>
        <translation>来自文件的预测</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>随机水平</translation>
    </message>
    <message>
        <source>dashed: chance</source>
        <translation>虚线：随机水平</translation>
    </message>
    <message>
        <source>In the import dialog, %1 is under “Columns…”.</source>
        <translation>在导入对话框中，%1 位于“列…”之下。</translation>
    </message>
    <message>
        <source>In the import dialog, %1 is the list about how the answers count.</source>
        <translation>在导入对话框中，%1 是关于答案计数方式的列表。</translation>
    </message>
    <message>
        <source>In the import dialog, %1 is in the list about shuffling.</source>
        <translation>在导入对话框中，%1 位于关于打乱顺序的列表中。</translation>
    </message>
    <message>
        <source>In the import dialog, %1 is “Use row numbers as ids”.</source>
        <translation>在导入对话框中，%1 是“用行号作为 ID”。</translation>
    </message>
    <message>
        <source>In the import dialog, %1 is “Take their texts from the plot”.</source>
        <translation>在导入对话框中，%1 是“从情节中提取其文本”。</translation>
    </message>
</context>
<context>
    <name>epilogue::AccuracyTab</name>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Accuracy (%), with its 95% interval</source>
        <translation>准确率（%）及其 95% 区间</translation>
    </message>
    <message>
        <source>Accuracy by cluster</source>
        <translation>各簇的准确率</translation>
    </message>
    <message>
        <source>An item is in the cluster where its right ending puts it, so a system that uses the same vectors is not independent of this split.</source>
        <translation>条目所在的簇由其正确结局决定，因此使用相同向量的系统与这一划分并不独立。</translation>
    </message>
    <message>
        <source>The systems are not scored yet</source>
        <translation>各系统尚未评分</translation>
    </message>
    <message>
        <source>That takes a moment, unless it was stopped.</source>
        <translation>这需要片刻，除非已被停止。</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>No accuracies to show</source>
        <translation>没有可显示的准确率</translation>
    </message>
    <message>
        <source>Choose a dataset with answers above to see how each run and rule does in each cluster.</source>
        <translation>在上方选择带答案的数据集，即可查看每次运行和每条规则在各簇中的表现。</translation>
    </message>
    <message>
        <source>%1 of %L2</source>
        <translation>%1，共 %L2</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Clusters that differ reliably from the overall %1: %L2 of %L3. Their intervals are corrected for their number.</source>
        <translation>与总体 %1 有可靠差异的聚类：%L3 个中的 %L2 个。其区间已按聚类数校正。</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>随机水平</translation>
    </message>
</context>
<context>
    <name>epilogue::AimPanel</name>
    <message>
        <source>The run that reads the story</source>
        <translation>阅读故事的运行</translation>
    </message>
    <message>
        <source>Train a Reader</source>
        <translation>训练阅读器</translation>
    </message>
    <message>
        <source>What each system makes of the endings</source>
        <translation>各系统对结局的判断</translation>
    </message>
    <message>
        <source>No run that reads the plot can score new text, so only you can tell.</source>
        <translation>没有阅读情节的运行能为新文本评分，只能由您判断。</translation>
    </message>
    <message>
        <source>Aim: endings alone cannot tell</source>
        <translation>目标：仅凭结局无法判断</translation>
    </message>
    <message>
        <source>The item has no answer.</source>
        <translation>该条目没有答案。</translation>
    </message>
    <message>
        <source>Aim: the story can</source>
        <translation>目标：凭故事可以判断</translation>
    </message>
</context>
<context>
    <name>epilogue::AnnotationScreen</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Leave…</source>
        <translation>离开…</translation>
    </message>
    <message>
        <source>That was not saved, so please try again or call the researcher. %1</source>
        <translation>未能保存，请重试或呼叫研究者。%1</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Every answer so far is saved.
Researcher, type the word that you chose:</source>
        <translation>到目前为止的回答均已保存。
研究者，请输入您选的口令：</translation>
    </message>
    <message>
        <source>That is not the word.</source>
        <translation>口令不对。</translation>
    </message>
    <message>
        <source>Leave the Study</source>
        <translation>离开研究</translation>
    </message>
</context>
<context>
    <name>epilogue::ApproachChoices</name>
    <message>
        <source>Endings only</source>
        <translation>只看结局</translation>
    </message>
    <message>
        <source>How far does a model get without the story?</source>
        <translation>不看故事，模型能做到多少？</translation>
    </message>
    <message>
        <source>Whole story</source>
        <translation>完整故事</translation>
    </message>
    <message>
        <source>How much does reading the story add?</source>
        <translation>阅读故事能带来多少提升？</translation>
    </message>
    <message>
        <source>Language model</source>
        <translation>语言模型</translation>
    </message>
    <message>
        <source>What does one choose, with no training here?</source>
        <translation>不在此训练，它会选什么？</translation>
    </message>
</context>
<context>
    <name>epilogue::ArcsTab</name>
    <message>
        <source>Arcs</source>
        <translation>弧线</translation>
    </message>
    <message>
        <source>Arc: %1</source>
        <translation>情感弧线：%1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>%1
shuffled %2</source>
        <translation>%1
打乱后 %2</translation>
    </message>
    <message>
        <source>Sentiment by %1, from -1 to 1. A move counts from 0.3 and half of the story’s range. The curve is the mean, or for zigzags an example, and up to %2 stories lie behind it. ▲ and ▼ mark a reliable difference from shuffled stories. Click an arc to list its stories.</source>
        <translation>情感由%1给出，从 -1 到 1。变化达到 0.3 且达到故事范围的一半才计入。曲线是均值（曲折型为一个例子），其后最多有 %2 篇故事。▲ 和 ▼ 表示与打乱的故事有可靠差异。点击弧线可列出其故事。</translation>
    </message>
    <message>
        <source>the lexicon</source>
        <translation>词典</translation>
    </message>
</context>
<context>
    <name>epilogue::AtlasMapTab</name>
    <message>
        <source>Map of the stories</source>
        <translation>故事地图</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Within the lasso</source>
        <translation>套索之内</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Firmness</source>
        <translation>归属度</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>弧线</translation>
    </message>
    <message>
        <source>Right by %1</source>
        <translation>%1 是否答对</translation>
    </message>
    <message>
        <source>UMAP: near means alike, but far means little. Lines join places of equal density. Zoom in for finer themes, and drag with Shift for a lasso.</source>
        <translation>UMAP：近表示相似，远则意义不大。线条连接密度相同之处。放大可见更细的主题，按住 Shift 拖动可用套索。</translation>
    </message>
    <message>
        <source>PCA, until UMAP is ready.</source>
        <translation>UMAP 完成前暂用 PCA。</translation>
    </message>
    <message>
        <source>Dots are right and crosses wrong. Ties are faint.</source>
        <translation>圆点为答对，叉为答错，平局为浅色。</translation>
    </message>
    <message>
        <source>always in its theme</source>
        <translation>总在其主题中</translation>
    </message>
    <message>
        <source>half of the time, or less</source>
        <translation>至多一半的时候</translation>
    </message>
    <message>
        <source>Colouring the map</source>
        <translation>正在为地图着色</translation>
    </message>
</context>
<context>
    <name>epilogue::AtlasSearch</name>
    <message>
        <source>Search the map</source>
        <translation>搜索地图</translation>
    </message>
    <message>
        <source>Search by</source>
        <translation>搜索方式</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>语义</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词语</translation>
    </message>
    <message>
        <source>someone overcomes a fear</source>
        <translation>someone overcomes a fear</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>With “%1”</source>
        <translation>含“%1”</translation>
    </message>
    <message>
        <source>, cosine %L1 to %L2</source>
        <translation>，余弦 %L1 至 %L2</translation>
    </message>
    <message>
        <source>Closest to “%1”</source>
        <translation>最接近“%1”</translation>
    </message>
    <message>
        <source>Searching by meaning</source>
        <translation>正在按语义搜索</translation>
    </message>
</context>
<context>
    <name>epilogue::AtlasSession</name>
    <message>
        <source>All stories</source>
        <translation>全部故事</translation>
    </message>
    <message>
        <source>Scoring systems by theme</source>
        <translation>正在按主题为系统评分</translation>
    </message>
    <message>
        <source>The most typical first</source>
        <translation>最典型的在前</translation>
    </message>
</context>
<context>
    <name>epilogue::AtlasView</name>
    <message>
        <source>Views of the atlas</source>
        <translation>图集的各个视图</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Arcs</source>
        <translation>弧线</translation>
    </message>
    <message>
        <source>Arcs by theme</source>
        <translation>各主题的弧线</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检验</translation>
    </message>
</context>
<context>
    <name>epilogue::AttentionPage</name>
    <message>
        <source>Views of attention</source>
        <translation>注意力视图</translation>
    </message>
    <message>
        <source>One &amp;Story</source>
        <translation>单个故事(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Many Stories</source>
        <translation>多个故事(&amp;M)</translation>
    </message>
    <message>
        <source>By &amp;Position</source>
        <translation>按位置(&amp;P)</translation>
    </message>
    <message>
        <source>This run’s weights were dropped</source>
        <translation>此运行的权重已丢弃</translation>
    </message>
    <message>
        <source>Its predictions are still on the Stories page. To read stories with it, train it again.</source>
        <translation>其预测仍在“故事”页。若要用它读故事，请重新训练。</translation>
    </message>
    <message>
        <source>No trained run yet</source>
        <translation>还没有训练好的运行</translation>
    </message>
    <message>
        <source>This run has no weights</source>
        <translation>此运行没有权重</translation>
    </message>
    <message>
        <source>Once a run has completed a fold, this page shows which words of the plot make it choose one ending over another.</source>
        <translation>运行完成一折后，此页会显示情节中哪些词使它选择某个结局而非另一个。</translation>
    </message>
    <message>
        <source>Watch the Training</source>
        <translation>查看训练</translation>
    </message>
    <message>
        <source>Set Up a Run</source>
        <translation>设置运行</translation>
    </message>
</context>
<context>
    <name>epilogue::AuditSession</name>
    <message>
        <source>Auditing %1</source>
        <translation>正在审查 %1</translation>
    </message>
</context>
<context>
    <name>epilogue::BiasPage</name>
    <message>
        <source>Parts of the audit</source>
        <translation>审查的各部分</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>线索</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Easy and Hard</source>
        <translation>难与易</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>过滤</translation>
    </message>
    <message>
        <source>Leaks and Flaws</source>
        <translation>泄漏与缺陷</translation>
    </message>
    <message>
        <source>By Field</source>
        <translation>按字段</translation>
    </message>
    <message>
        <source>This page shows whether a dataset can be solved without its plots, by which cues, and on which items.</source>
        <translation>本页显示数据集能否不看情节就解决、靠哪些线索、在哪些条目上。</translation>
    </message>
    <message>
        <source>Nothing to audit yet</source>
        <translation>还没有可审查的内容</translation>
    </message>
    <message>
        <source>Import Stories…</source>
        <translation>导入故事…</translation>
    </message>
    <message>
        <source>Auditing…</source>
        <translation>正在审查…</translation>
    </message>
    <message>
        <source>Not audited</source>
        <translation>未审查</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>审查</translation>
    </message>
</context>
<context>
    <name>epilogue::CardsTab</name>
    <message>
        <source>Clusters</source>
        <translation>聚类</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Search the members</source>
        <translation>搜索成员</translation>
    </message>
    <message>
        <source>Members, with their membership</source>
        <translation>成员及其隶属度</translation>
    </message>
    <message>
        <source>Name it</source>
        <translation>命名</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>添加备注</translation>
    </message>
    <message>
        <source>Search its stories</source>
        <translation>搜索其中的故事</translation>
    </message>
    <message>
        <source>Most typical</source>
        <translation>最典型</translation>
    </message>
    <message>
        <source>By membership</source>
        <translation>按隶属度</translation>
    </message>
    <message>
        <source>Most borderline</source>
        <translation>最边缘</translation>
    </message>
    <message>
        <source>Save as Slice…</source>
        <translation>保存为切片…</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>Its distinctive words</source>
        <translation>其特征词</translation>
    </message>
    <message>
        <source>Sentiment</source>
        <translation>情感</translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s)</source>
        <translation>
            <numerusform>%Ln 个成员</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as a Slice</source>
        <translation>保存为切片</translation>
    </message>
</context>
<context>
    <name>epilogue::ChangeList</name>
    <message>
        <source>Changed item</source>
        <translation>改动的条目</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>改动</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Changed items</source>
        <translation>改动的条目</translation>
    </message>
    <message>
        <source>The change, word by word</source>
        <translation>逐词显示的改动</translation>
    </message>
</context>
<context>
    <name>epilogue::ChecksTab</name>
    <message>
        <source>Clusters (k), by k-means on the pretrained embedding</source>
        <translation>簇数（k），在预训练嵌入上做 k-means</translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation>轮廓系数</translation>
    </message>
    <message>
        <source>Silhouette for each number of clusters</source>
        <translation>不同簇数的轮廓系数</translation>
    </message>
    <message>
        <source>A silhouette near 0 means that clusters touch, and near 1 that they stand apart. Self-training pulls them apart in its own embedding whatever the data. Adjusted Rand is 1 for the same clusters and 0 for unrelated ones.</source>
        <translation>轮廓系数接近 0 表示各簇相接，接近 1 表示彼此分明。无论数据如何，自训练都会在自身嵌入中把它们拉开。调整兰德指数在簇相同时为 1，无关时为 0。</translation>
    </message>
    <message>
        <source>No checks yet</source>
        <translation>还没有检验结果</translation>
    </message>
    <message>
        <source>They are the last part of a clustering: plain k-means, a sweep over k, and other seeds.</source>
        <translation>它们是聚类的最后一步：普通 k-means、对 k 的扫描和其他随机种子。</translation>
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
        <translation>正在按簇为各系统评分</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
</context>
<context>
    <name>epilogue::ClustersPage</name>
    <message>
        <source>Clustering</source>
        <translation>聚类</translation>
    </message>
    <message>
        <source>Stories to show</source>
        <translation>要显示的故事</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Views of the clusters</source>
        <translation>簇的视图</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>卡片</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练过程</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新建…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>No stories to cluster yet</source>
        <translation>还没有可聚类的故事</translation>
    </message>
    <message>
        <source>Import Stories…</source>
        <translation>导入故事…</translation>
    </message>
    <message>
        <source>No clustering yet</source>
        <translation>还没有聚类</translation>
    </message>
    <message>
        <source>Cluster Stories…</source>
        <translation>对故事聚类…</translation>
    </message>
    <message>
        <source>Of %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>随机种子 %1</translation>
    </message>
    <message>
        <source>chooses endings of %1 at %2</source>
        <translation>在 %1 上选择结局的准确率为 %2</translation>
    </message>
    <message>
        <source>The clusters are on their way</source>
        <translation>各簇正在生成</translation>
    </message>
    <message>
        <source>%1, with no clusters</source>
        <translation>%1，没有簇</translation>
    </message>
    <message>
        <source>Their curves grow on the Training tab.</source>
        <translation>其曲线在“训练过程”标签页实时更新。</translation>
    </message>
    <message>
        <source>Map whole stories into named themes, see how their feelings rise and fall, and search them by meaning.</source>
        <translation>把整篇故事归入命名的主题，查看其情感起伏，并按语义搜索。</translation>
    </message>
    <message>
        <source>“%1” is not in these clusters yet</source>
        <translation>“%1”尚未分入这些簇</translation>
    </message>
    <message>
        <source>Its stories can be put into the clusters and onto the map, which stay as they are.</source>
        <translation>可将其故事放入各簇和地图，簇与地图保持不变。</translation>
    </message>
    <message>
        <source>Place Its Stories</source>
        <translation>放置其故事</translation>
    </message>
    <message>
        <source>The themes come first, then the map and the arcs. A stop loses little, since the run can be resumed.</source>
        <translation>先得到主题，然后是地图和弧线。运行可以继续，所以停止的损失很小。</translation>
    </message>
    <message>
        <source>New Clustering</source>
        <translation>新建聚类</translation>
    </message>
    <message>
        <source>Placing %1</source>
        <translation>正在放置 %1</translation>
    </message>
    <message>
        <source>Export Assignments and Coordinates</source>
        <translation>导出分配与坐标</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>%1 clusters</source>
        <translation>%1 的簇</translation>
    </message>
    <message>
        <source>Exporting clusters</source>
        <translation>正在导出簇</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>删除 %1？</translation>
    </message>
    <message>
        <source>Its names and notes go too, and the stories’ arcs stay. This cannot be undone.</source>
        <translation>其名称和备注将一并删除，故事弧会保留。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>epilogue::ColumnsDialog</name>
    <message>
        <source>File or sheet</source>
        <translation>文件或工作表</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>The row that names the columns. Stories start below it.</source>
        <translation>给出列名的那一行。故事从其下方开始。</translation>
    </message>
    <message>
        <source>The file’s first rows</source>
        <translation>文件的前几行</translation>
    </message>
    <message>
        <source>Use These Columns</source>
        <translation>使用这些列</translation>
    </message>
    <message>
        <source>Columns of %1</source>
        <translation>%1 的列</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>表头行</translation>
    </message>
    <message>
        <source>Say what each column holds. A single plot column is split into sentences, and a single ending column may hold a list. Without endings, the rows are whole stories.</source>
        <translation>请指明每列的内容。单个情节列会被分句，单个结局列可以是列表。没有结局列时，每行即一个完整故事。</translation>
    </message>
    <message>
        <source>All %L1 files</source>
        <translation>全部 %L1 个文件</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>情节</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>结局</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Choose the plot or the endings.</source>
        <translation>请选择情节或结局。</translation>
    </message>
    <message>
        <source>Only one column can be the id, the title or the answer.</source>
        <translation>ID、标题和答案各只能有一列。</translation>
    </message>
    <message>
        <source>An answer column needs ending columns.</source>
        <translation>有答案列就必须有结局列。</translation>
    </message>
</context>
<context>
    <name>epilogue::CommandPalette</name>
    <message>
        <source>Search commands and terms</source>
        <translation>搜索命令和术语</translation>
    </message>
    <message>
        <source>Command or term</source>
        <translation>命令或术语</translation>
    </message>
    <message>
        <source>Shortcut or meaning</source>
        <translation>快捷键或含义</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Commands and Shortcuts</source>
        <translation>命令与快捷键</translation>
    </message>
    <message>
        <source>The arrow keys step through curves, bars and heatmaps. On curves, + and − zoom and 0 shows everything.</source>
        <translation>方向键可逐个查看曲线、条形和热图中的数值。在曲线图中，+ 和 − 用于缩放，0 显示全部。</translation>
    </message>
</context>
<context>
    <name>epilogue::CompareTab</name>
    <message>
        <source>Dataset A</source>
        <translation>数据集 A</translation>
    </message>
    <message>
        <source>Dataset B</source>
        <translation>数据集 B</translation>
    </message>
    <message>
        <source>Theme A</source>
        <translation>主题 A</translation>
    </message>
    <message>
        <source>Theme B</source>
        <translation>主题 B</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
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
        <translation>比较</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>All stories</source>
        <translation>全部故事</translation>
    </message>
    <message>
        <source>Choose two themes or two datasets, and press Compare.</source>
        <translation>选择两个主题或两个数据集，然后按“比较”。</translation>
    </message>
    <message>
        <source>Comparing stories</source>
        <translation>正在比较故事</translation>
    </message>
</context>
<context>
    <name>epilogue::ComparisonTab</name>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Its accuracy</source>
        <translation>其准确率</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人类</translation>
    </message>
    <message>
        <source>By majority vote, on the same items.</source>
        <translation>在相同条目上按多数投票。</translation>
    </message>
    <message>
        <source>Only they : only it</source>
        <translation>仅人类对 : 仅系统对</translation>
    </message>
    <message>
        <source>Items that only the people got right : items that only the system did. A fixed draw settles ties.</source>
        <translation>只有人类答对的条目 : 只有系统答对的条目。平局由固定的抽签决定。</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>McNemar’s exact test, with Holm’s correction over these rows.</source>
        <translation>McNemar 精确检验，对这些行做 Holm 校正。</translation>
    </message>
    <message>
        <source>People against systems</source>
        <translation>人类与系统对比</translation>
    </message>
    <message>
        <source>Runs answer their own training items with the fold that held them out. A run is missing if it has not scored this dataset (see Stories), or has a leak. For McNemar’s test, a fixed draw settles ties.</source>
        <translation>运行用留出相应条目的那一折来回答自己的训练条目。未给此数据集评分（见“故事”页）或存在泄漏的运行不会列出。McNemar 检验中的平局由固定抽签决定。</translation>
    </message>
    <message>
        <source>Comparing people with systems</source>
        <translation>正在比较人类与系统</translation>
    </message>
    <message>
        <source>%L1 : %L2</source>
        <translation>%L1 : %L2</translation>
    </message>
    <message>
        <source>People against %1</source>
        <translation>人类对比 %1</translation>
    </message>
    <message>
        <source>Only people</source>
        <translation>仅人类</translation>
    </message>
    <message>
        <source>Only the system</source>
        <translation>仅系统</translation>
    </message>
</context>
<context>
    <name>epilogue::ControlsTab</name>
    <message>
        <source>A run that reads the story loses accuracy when the plot is removed, shuffled or swapped with another story’s. One that leans on the endings does not.</source>
        <translation>真正读故事的运行，在情节被去掉、打乱或换成其他故事的情节后准确率会下降；依赖结局的则不会。</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>对照实验</translation>
    </message>
    <message>
        <source>Choose a run that has scored these items</source>
        <translation>请选择已为这些条目评分的运行</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>This run has no weights to rescore with</source>
        <translation>此运行没有可用于重新评分的权重</translation>
    </message>
    <message>
        <source>Does this run need the plot?</source>
        <translation>此运行需要情节吗？</translation>
    </message>
    <message>
        <source>Rescore</source>
        <translation>重新评分</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>转错</translation>
    </message>
    <message>
        <source>Gained</source>
        <translation>转对</translation>
    </message>
</context>
<context>
    <name>epilogue::CuePlot</name>
    <message>
        <source>Items with the cue in only some endings</source>
        <translation>仅部分结局含该线索的条目数</translation>
    </message>
    <message>
        <source>Points towards the right ending</source>
        <translation>偏向正确结局的百分点</translation>
    </message>
    <message>
        <source>Filled: q &lt; 0.05</source>
        <translation>实心：q &lt; 0.05</translation>
    </message>
    <message>
        <source>%1
%2 right, %3 wrong</source>
        <translation>%1
正确 %2，错误 %3</translation>
    </message>
</context>
<context>
    <name>epilogue::CuesTab</name>
    <message>
        <source>Cue</source>
        <translation>线索</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Items whose right ending has it, while a wrong one does not.</source>
        <translation>正确结局含有它而某个错误结局不含的条目。</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Items whose right ending lacks it, while a wrong one has it.</source>
        <translation>正确结局不含它而某个错误结局含有的条目。</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>效应</translation>
    </message>
    <message>
        <source>How far the share of Right lies from chance, in points.</source>
        <translation>“正确”所占比例偏离随机水平的百分点。</translation>
    </message>
    <message>
        <source>q</source>
        <translation>q</translation>
    </message>
    <message>
        <source>The exact sign test’s p, after Benjamini-Hochberg correction among the words or among the bigrams.</source>
        <translation>精确符号检验的 p 值，已在词或二元组内做 Benjamini-Hochberg 校正。</translation>
    </message>
    <message>
        <source>Kind of cue</source>
        <translation>线索类型</translation>
    </message>
    <message>
        <source>Make It a Rule</source>
        <translation>设为规则</translation>
    </message>
    <message>
        <source>Effect against frequency</source>
        <translation>效应与频率</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词</translation>
    </message>
    <message>
        <source>Bigrams</source>
        <translation>二元组</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>线索</translation>
    </message>
    <message>
        <source>%L1 of %L2 with at least %3 items are significant.</source>
        <translation>在至少涉及 %3 个条目的 %L2 个中，有 %L1 个显著。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Among the top 50 of right endings only:</source>
        <translation>仅在正确结局的前 50 个高频词中：</translation>
    </message>
    <message>
        <source>Among the top 50 of wrong endings only:</source>
        <translation>仅在错误结局的前 50 个高频词中：</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>In the right ending</source>
        <translation>在正确结局中</translation>
    </message>
    <message>
        <source>In a wrong one</source>
        <translation>在错误结局中</translation>
    </message>
    <message>
        <source>More %1</source>
        <translation>更多 %1</translation>
    </message>
    <message>
        <source>Fewer %1</source>
        <translation>更少 %1</translation>
    </message>
    <message>
        <source>Added the rule “%1”. It was chosen on these items, so judge it on another dataset.</source>
        <translation>已添加规则“%1”。它是在这些条目上选出的，请在另一数据集上评判。</translation>
    </message>
</context>
<context>
    <name>epilogue::DataMapPlot</name>
    <message>
        <source>Variability over epochs</source>
        <translation>各轮间的波动</translation>
    </message>
    <message>
        <source>Confidence in the right ending</source>
        <translation>对正确结局的置信度</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>可疑</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation>模糊</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>容易</translation>
    </message>
</context>
<context>
    <name>epilogue::DataMapTab</name>
    <message>
        <source>Each item of the run’s training set, as the fold that held it out judged it after every epoch. Where the run steadily prefers another ending, the answer may be wrong, or the item may need the story.</source>
        <translation>训练集中的每个条目，由留出它的那一折在每轮之后作出判断。若运行始终偏好另一个结局，可能是答案有误，也可能是该条目需要理解故事。</translation>
    </message>
    <message>
        <source>Data map</source>
        <translation>数据地图</translation>
    </message>
    <message>
        <source>Clicked</source>
        <translation>已点击</translation>
    </message>
    <message>
        <source>Choose a run that has trained for two or more epochs</source>
        <translation>请选择至少训练了两轮的运行</translation>
    </message>
    <message>
        <source>Set Up a Run</source>
        <translation>设置运行</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>可疑</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation>模糊</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>容易</translation>
    </message>
</context>
<context>
    <name>epilogue::DesignDialog</name>
    <message>
        <source>Dataset</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Drawn at random from those that have an answer.</source>
        <translation>从有答案的条目中随机抽取。</translation>
    </message>
    <message>
        <source>Decides which items are drawn.</source>
        <translation>决定抽到哪些条目。</translation>
    </message>
    <message>
        <source>Three or more allow a majority vote.</source>
        <translation>三人及以上即可多数投票。</translation>
    </message>
    <message>
        <source>With fewer than all, the items are shared out among more people.</source>
        <translation>少于全部时，条目会分给更多的人。</translation>
    </message>
    <message>
        <source>Trials that say which side to choose, mixed among each person’s items.</source>
        <translation>直接告知应选哪一边的题目，穿插在每人的条目中。</translation>
    </message>
    <message>
        <source>Other items of the dataset, which come first and do not count.</source>
        <translation>数据集中的其他条目，最先出现且不计入结果。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Ask how sure they are after each choice</source>
        <translation>每次选择后询问确信度</translation>
    </message>
    <message>
        <source>Show the tags under every trial, which hints at the hypothesis</source>
        <translation>在每题下方显示标签（会暗示研究假设）</translation>
    </message>
    <message>
        <source>Cues to ask about afterwards, separated by commas</source>
        <translation>事后询问的线索，用逗号分隔</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Consent text</source>
        <translation>知情同意书</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Study Design</source>
        <translation>研究设计</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Dataset</source>
        <translation>数据集(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Condition</source>
        <translation>条件(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Items</source>
        <translation>条目数(&amp;I)</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>&amp;People per item</source>
        <translation>每条目人数(&amp;P)</translation>
    </message>
    <message>
        <source>Items per person</source>
        <translation>每人条目数</translation>
    </message>
    <message>
        <source>Attention checks</source>
        <translation>注意力检查题</translation>
    </message>
    <message>
        <source>Practice items</source>
        <translation>练习条目</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>If you write one, participants must agree to it before they start.</source>
        <translation>若填写，参与者须先同意才能开始。</translation>
    </message>
    <message>
        <source>All items</source>
        <translation>全部条目</translation>
    </message>
    <message>
        <source>The study has answers, so its design is frozen.</source>
        <translation>该研究已有回答，其设计已冻结。</translation>
    </message>
    <message>
        <source>The study needs a name of its own.</source>
        <translation>研究需要一个独有的名称。</translation>
    </message>
    <message>
        <source>The dataset has no slice named “%1”.</source>
        <translation>该数据集没有名为“%1”的切片。</translation>
    </message>
    <message numerus="yes">
        <source>There are only %Ln item(s) to draw from.</source>
        <translation>
            <numerusform>只有 %Ln 个条目可供抽取。</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice needs items beside the study’s own.</source>
        <translation>练习需要研究条目之外的条目。</translation>
    </message>
    <message>
        <source>There are more checks than items.</source>
        <translation>检查题多于条目。</translation>
    </message>
    <message numerus="yes">
        <source>Saving removes its %n participant(s). Sheets that were sent out can then not be collected.</source>
        <translation>
            <numerusform>保存将移除其 %n 名参与者。已发出的问卷将无法收集。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>epilogue::DifficultyTab</name>
    <message>
        <source>Split by</source>
        <translation>划分依据</translation>
    </message>
    <message>
        <source>Save Both as Slices</source>
        <translation>都保存为切片</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>On easy items</source>
        <translation>容易条目上</translation>
    </message>
    <message>
        <source>On hard items</source>
        <translation>困难条目上</translation>
    </message>
    <message>
        <source>Accuracy on easy and hard items</source>
        <translation>容易与困难条目上的准确率</translation>
    </message>
    <message>
        <source>An item is easy if this model gets it right without the plot, and without having trained on it. A system that reads the story should still beat chance on the hard ones; one that leans on the same cues falls below it.</source>
        <translation>若此模型未在某条目上训练、不看情节也能答对，该条目即为容易。真正读故事的系统在困难条目上仍应高于随机水平；依赖相同线索的系统则会低于它。</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>容易</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>Easy for %1</source>
        <translation>对 %1 容易</translation>
    </message>
    <message>
        <source>Hard for %1</source>
        <translation>对 %1 困难</translation>
    </message>
    <message>
        <source>Saved the slices “%1” and “%2”.</source>
        <translation>已保存切片“%1”和“%2”。</translation>
    </message>
</context>
<context>
    <name>epilogue::EditTab</name>
    <message>
        <source>Blue words make an ending look right, and dotted orange ones wrong. Enter: next item · Ctrl+R: this ending is right · Ctrl+L: queue</source>
        <translation>蓝色的词让结局显得正确，橙色虚线的词让它显得错误。回车：下一条目 · Ctrl+R：此结局正确 · Ctrl+L：队列</translation>
    </message>
    <message>
        <source>Go to the Ending</source>
        <translation>转到结局</translation>
    </message>
    <message>
        <source>Go to the Queue</source>
        <translation>转到队列</translation>
    </message>
    <message>
        <source>Next Item</source>
        <translation>下一条目</translation>
    </message>
    <message>
        <source>Previous Item</source>
        <translation>上一条目</translation>
    </message>
    <message>
        <source>Make This Ending the Right One</source>
        <translation>将此结局设为正确</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Auditing…</source>
        <translation>正在审查…</translation>
    </message>
    <message>
        <source>This queue is empty</source>
        <translation>此队列为空</translation>
    </message>
    <message>
        <source>Rewrite, relabel, mirror or drop items here. The edits collect in a draft, and become a new version.</source>
        <translation>在此改写、改答案、镜像或删除条目。修改会汇入草稿，并成为新版本。</translation>
    </message>
    <message>
        <source>Item %L1</source>
        <translation>条目 %L1</translation>
    </message>
    <message>
        <source>model-written</source>
        <translation>由模型编写</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Unmirror</source>
        <translation>取消镜像</translation>
    </message>
    <message numerus="yes">
        <source>Drop %Ln Item(s)</source>
        <translation>
            <numerusform>删除 %Ln 个条目</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Reason:</source>
        <translation>理由(&amp;R)：</translation>
    </message>
</context>
<context>
    <name>epilogue::EndingCard</name>
    <message>
        <source>Type an ending</source>
        <translation>输入一个结局</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>%1 · ✓ right</source>
        <translation>%1 · ✓ 正确</translation>
    </message>
    <message>
        <source>%1 · ✗ wrong</source>
        <translation>%1 · ✗ 错误</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>得分 %1</translation>
    </message>
    <message>
        <source>%1, chosen</source>
        <translation>%1，已选</translation>
    </message>
</context>
<context>
    <name>epilogue::FacetBar</name>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Any value</source>
        <translation>任意值</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
</context>
<context>
    <name>epilogue::FeaturesTab</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>The sum over the letter and word patterns that mostly occur in these words.</source>
        <translation>主要出现在这些词中的字母与词语模式的权重之和。</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Towards the right ending</source>
        <translation>偏向正确结局</translation>
    </message>
    <message>
        <source>Towards a wrong ending</source>
        <translation>偏向错误结局</translation>
    </message>
    <message>
        <source>Square brackets hold a class of words. A model has weights even where there is nothing to find: the Cues tab tests words.</source>
        <translation>方括号表示一类词。即使无可发现，模型也会有权重：对词的检验见“线索”标签页。</translation>
    </message>
    <message>
        <source>Style probe, fitted to these items</source>
        <translation>风格探针，在这些条目上拟合</translation>
    </message>
</context>
<context>
    <name>epilogue::FilterBar</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Where to search</source>
        <translation>搜索范围</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>The run’s outcome</source>
        <translation>运行的结果</translation>
    </message>
    <message>
        <source>word  &quot;a phrase&quot;  start*  -without</source>
        <translation>词  &quot;短语&quot;  开头*  -排除</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>全部位置</translation>
    </message>
    <message>
        <source>In the plot</source>
        <translation>情节中</translation>
    </message>
    <message>
        <source>In the question</source>
        <translation>在问题中</translation>
    </message>
    <message>
        <source>In endings</source>
        <translation>结局中</translation>
    </message>
    <message>
        <source>Any outcome</source>
        <translation>任意结果</translation>
    </message>
    <message>
        <source>Run is right</source>
        <translation>运行答对</translation>
    </message>
    <message>
        <source>Run is wrong</source>
        <translation>运行答错</translation>
    </message>
    <message>
        <source>Run scored it</source>
        <translation>运行已评分</translation>
    </message>
    <message>
        <source>In options</source>
        <translation>在选项中</translation>
    </message>
    <message>
        <source>Any answer</source>
        <translation>任意答案</translation>
    </message>
    <message>
        <source>Answer is %1</source>
        <translation>答案为 %1</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>无答案</translation>
    </message>
</context>
<context>
    <name>epilogue::FilterTab</name>
    <message>
        <source>Items kept</source>
        <translation>保留的条目数</translation>
    </message>
    <message>
        <source>Ending-only accuracy (%)</source>
        <translation>仅结局准确率（%）</translation>
    </message>
    <message>
        <source>Ending-only accuracy against items kept</source>
        <translation>仅结局准确率与保留条目数</translation>
    </message>
    <message>
        <source>Items to keep</source>
        <translation>要保留的条目数</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Filtering…</source>
        <translation>正在过滤…</translation>
    </message>
    <message>
        <source>Remove the items that endings give away</source>
        <translation>去除被结局泄露答案的条目</translation>
    </message>
    <message>
        <source>Run the Filter</source>
        <translation>运行过滤</translation>
    </message>
    <message>
        <source>Filtering %1</source>
        <translation>正在过滤 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s), on which endings give %1</source>
        <translation>
            <numerusform>%Ln 个条目，仅凭结局可达 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>chance</source>
        <translation>随机水平</translation>
    </message>
    <message>
        <source>Save as Version…</source>
        <translation>保存为版本…</translation>
    </message>
    <message>
        <source>AFLite drops the whole dataset’s most predictable items, round by round. You then choose how many to keep as a new version.</source>
        <translation>AFLite 会逐轮删除整个数据集中最易预测的条目。之后由您选择保留多少作为新版本。</translation>
    </message>
    <message>
        <source>Filtered, the most predictable first</source>
        <translation>已过滤，最易预测的在前</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已去除</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>已保留</translation>
    </message>
    <message>
        <source>Save as a Version</source>
        <translation>保存为版本</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln item(s) as “%1”. The Repair page compares it with the original.</source>
        <translation>
            <numerusform>已将 %Ln 个条目保存为“%1”。“修复”页会将其与原始版本比较。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1-filtered</source>
        <translation>%1-已过滤</translation>
    </message>
</context>
<context>
    <name>epilogue::FindingsTab</name>
    <message>
        <source>Accuracy (%) with its 95% interval</source>
        <translation>准确率（%）及其 95% 区间</translation>
    </message>
    <message>
        <source>Accuracy overall, by confidence and by cue tag</source>
        <translation>总体、按把握程度及按线索标签的准确率</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export All Answers…</source>
        <translation>导出全部回答…</translation>
    </message>
    <message>
        <source>Methods paragraph</source>
        <translation>方法段落</translation>
    </message>
    <message>
        <source>%1 of %L2</source>
        <translation>%1，共 %L2</translation>
    </message>
    <message>
        <source>All answers</source>
        <translation>全部回答</translation>
    </message>
    <message>
        <source>Majority vote</source>
        <translation>多数投票</translation>
    </message>
    <message>
        <source>Tag: %1</source>
        <translation>标签：%1</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>随机水平</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Asked afterwards, people named: %1.</source>
        <translation>事后询问时，参与者提到：%1。</translation>
    </message>
</context>
<context>
    <name>epilogue::GiveawaysTab</name>
    <message>
        <source>Right ending</source>
        <translation>正确结局</translation>
    </message>
    <message>
        <source>Give-away</source>
        <translation>泄露度</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Items by how far their endings give them away</source>
        <translation>按结局泄露程度排列的条目</translation>
    </message>
    <message>
        <source>The score is the probability of the right ending, by the deepest probe, which saw neither the plot nor this item.</source>
        <translation>分数是最深的探针给正确结局的概率，该探针既未见过情节，也未见过此条目。</translation>
    </message>
    <message>
        <source>The reasons are the significant rules and words that point the same way.</source>
        <translation>原因是指向同一方向的显著规则和词。</translation>
    </message>
    <message>
        <source>The audit found no bias, so the differences between items may be noise.</source>
        <translation>审查未发现偏差，因此条目间的差异可能只是噪声。</translation>
    </message>
    <message>
        <source>By give-away score</source>
        <translation>按泄露度</translation>
    </message>
    <message>
        <source>From this item down</source>
        <translation>此条目及以下</translation>
    </message>
    <message>
        <source>Above it</source>
        <translation>其上</translation>
    </message>
</context>
<context>
    <name>epilogue::GroupPlot</name>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Click a group to list its items. A grey mark is not shown to beat guessing. The 95% intervals are corrected for the number of groups.</source>
        <translation>点击一组可列出其条目。灰色标记表示未显示胜过猜测。95% 区间已按组数校正。</translation>
    </message>
    <message>
        <source>Accuracy in each group</source>
        <translation>各组的准确率</translation>
    </message>
    <message>
        <source>Groups of fewer than %1 items</source>
        <translation>少于 %1 个条目的组</translation>
    </message>
    <message>
        <source>These items have no field that groups them.</source>
        <translation>这些条目没有可用于分组的字段。</translation>
    </message>
    <message>
        <source>A probe’s are wider still, since it was cross-validated on these items.</source>
        <translation>探针的区间更宽，因为它是在这些条目上交叉验证的。</translation>
    </message>
</context>
<context>
    <name>epilogue::HeatLegend</name>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>uniform</source>
        <translation>均匀</translation>
    </message>
</context>
<context>
    <name>epilogue::HubDialog</name>
    <message>
        <source>Well-known benchmarks</source>
        <translation>常见基准</translation>
    </message>
    <message>
        <source>Dataset on the Hub</source>
        <translation>Hub 上的数据集</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Name here</source>
        <translation>在此的名称</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Get a Benchmark from Hugging Face</source>
        <translation>从 Hugging Face 获取基准</translation>
    </message>
    <message>
        <source>Look Up</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Asking the Hub…</source>
        <translation>正在询问 Hub…</translation>
    </message>
    <message>
        <source>Looking for %1</source>
        <translation>正在查找 %1</translation>
    </message>
    <message>
        <source>Download %1 and Import</source>
        <translation>下载 %1 并导入</translation>
    </message>
    <message>
        <source>The files are kept in Hugging Face’s cache, for all your projects. The dataset’s own licence applies.</source>
        <translation>文件保存在 Hugging Face 的缓存中，供您的所有项目使用。适用数据集自己的许可证。</translation>
    </message>
    <message>
        <source>The files are in the cache already.</source>
        <translation>文件已在缓存中。</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>名称“%1”已被占用。</translation>
    </message>
</context>
<context>
    <name>epilogue::ImportDialog</name>
    <message>
        <source>&amp;Join the files into one dataset</source>
        <translation>将文件合并为一个数据集(&amp;J)</translation>
    </message>
    <message>
        <source>How answers count</source>
        <translation>答案的计数方式</translation>
    </message>
    <message>
        <source>Order of the endings</source>
        <translation>结局的顺序</translation>
    </message>
    <message>
        <source>A version of</source>
        <translation>所属版本系列</translation>
    </message>
    <message>
        <source>Use &amp;row numbers as ids</source>
        <translation>用行号作为 ID(&amp;R)</translation>
    </message>
    <message>
        <source>The endings are only letters. &amp;Take their texts from the plot</source>
        <translation>结局只是字母。从情节中提取其文本(&amp;T)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import Stories</source>
        <translation>导入故事</translation>
    </message>
    <message>
        <source>Work out how the answers count</source>
        <translation>自动判断答案的计数方式</translation>
    </message>
    <message>
        <source>Answer 1 is the first ending</source>
        <translation>答案 1 是第一个结局</translation>
    </message>
    <message>
        <source>Answer 0 is the first ending</source>
        <translation>答案 0 是第一个结局</translation>
    </message>
    <message>
        <source>Shuffle the endings if the layout fixes the right one’s place</source>
        <translation>布局固定了正确结局的位置时打乱结局</translation>
    </message>
    <message>
        <source>Shuffle the endings</source>
        <translation>打乱结局</translation>
    </message>
    <message>
        <source>Keep the endings in their order</source>
        <translation>保持结局的顺序</translation>
    </message>
    <message>
        <source>A dataset of its own</source>
        <translation>独立的数据集</translation>
    </message>
    <message>
        <source>A new version of “%1”</source>
        <translation>“%1”的新版本</translation>
    </message>
    <message>
        <source>Dataset names</source>
        <translation>数据集名称</translation>
    </message>
    <message>
        <source>Name for %1</source>
        <translation>%1 的名称</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>列…</translation>
    </message>
    <message>
        <source>Answers…</source>
        <translation>答案…</translation>
    </message>
    <message>
        <source>Choose a second file that holds the answers.</source>
        <translation>选择另一个含答案的文件。</translation>
    </message>
    <message>
        <source>Choose the columns of %1.</source>
        <translation>请选择 %1 的各列。</translation>
    </message>
    <message>
        <source>Answers for %1</source>
        <translation>%1 的答案</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Each dataset needs a name.</source>
        <translation>每个数据集都需要名称。</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>名称“%1”已被占用。</translation>
    </message>
</context>
<context>
    <name>epilogue::IntervalTable</name>
    <message>
        <source>Plot of the accuracy</source>
        <translation>准确率图</translation>
    </message>
    <message>
        <source>Accuracy with its 95% interval. The dashed line is chance.</source>
        <translation>准确率及其 95% 区间。虚线为随机水平。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>epilogue::ItemEditor</name>
    <message>
        <source>Plot</source>
        <translation>情节</translation>
    </message>
    <message>
        <source>The mirror’s right ending</source>
        <translation>镜像的正确结局</translation>
    </message>
    <message>
        <source>The mirror’s plot</source>
        <translation>镜像的情节</translation>
    </message>
    <message>
        <source>Write a plot for which that ending is right, a sentence on each line</source>
        <translation>写一个使该结局正确的情节，每行一句</translation>
    </message>
    <message>
        <source>Mirror: a second plot, whose answer is</source>
        <translation>镜像：第二个情节，其答案为</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Why you change, drop or keep it</source>
        <translation>修改、删除或保留的理由</translation>
    </message>
    <message>
        <source>Ending %1 is right</source>
        <translation>结局 %1 正确</translation>
    </message>
    <message>
        <source>Ending %1</source>
        <translation>结局 %1</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Plot, a sentence on each line</source>
        <translation>情节，每行一句</translation>
    </message>
    <message>
        <source>Options, with the right one selected</source>
        <translation>选项，已选中正确的一个</translation>
    </message>
    <message>
        <source>Endings, with the right one selected</source>
        <translation>结局，已选中正确的一个</translation>
    </message>
    <message>
        <source>ending %1</source>
        <translation>结局 %1</translation>
    </message>
</context>
<context>
    <name>epilogue::ItemList</name>
    <message>
        <source>Which items</source>
        <translation>哪些条目</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Open in Attention</source>
        <translation>在“注意力”中打开</translation>
    </message>
    <message>
        <source>Save as Slice…</source>
        <translation>保存为切片…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Fix These</source>
        <translation>修复这些</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>情节</translation>
    </message>
    <message>
        <source>Select a row to list its items</source>
        <translation>选择一行以列出其条目</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1（%L2）</translation>
    </message>
    <message>
        <source>Save as a Slice</source>
        <translation>保存为切片</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>epilogue::ItemPanel</name>
    <message>
        <source>Open in Attention</source>
        <translation>在“注意力”中打开</translation>
    </message>
    <message>
        <source>Current item</source>
        <translation>当前条目</translation>
    </message>
    <message>
        <source>No item selected</source>
        <translation>未选择条目</translation>
    </message>
    <message>
        <source>Row %L1 of %2</source>
        <translation>%2 的第 %L1 行</translation>
    </message>
</context>
<context>
    <name>epilogue::ItemStepper</name>
    <message>
        <source>Previous Item</source>
        <translation>上一条目</translation>
    </message>
    <message>
        <source>Next Item</source>
        <translation>下一条目</translation>
    </message>
    <message>
        <source>Previous Mistake</source>
        <translation>上一个错误</translation>
    </message>
    <message>
        <source>Next Mistake</source>
        <translation>下一个错误</translation>
    </message>
    <message>
        <source>Item %L1 of %L2</source>
        <translation>条目 %L1 / %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln 个条目</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistake %L1 of %L2</source>
        <translation>错误 %L1 / %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln 个错误</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistakes unknown</source>
        <translation>错误未知</translation>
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
        <translation>行</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>情节</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>结局</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>领先</translation>
    </message>
    <message>
        <source>The right ending’s score minus the best other score, in the selected run</source>
        <translation>所选运行中，正确结局的分数减去其他结局的最高分</translation>
    </message>
</context>
<context>
    <name>epilogue::JobBar</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message numerus="yes">
        <source>%n more job(s)</source>
        <translation>
            <numerusform>另有 %n 个任务</numerusform>
        </translation>
    </message>
    <message>
        <source>Device: %1</source>
        <translation>设备：%1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>正在停止</translation>
    </message>
</context>
<context>
    <name>epilogue::Ladder</name>
    <message>
        <source>rules and style</source>
        <translation>规则与风格</translation>
    </message>
    <message>
        <source>+ pretrained features</source>
        <translation>+ 预训练特征</translation>
    </message>
    <message>
        <source>+ fine-tuning</source>
        <translation>+ 微调</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>running…</source>
        <translation>运行中…</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>%1 by a rule, %2 by the probe on a sample</source>
        <translation>规则为 %1，探针在样本上为 %2</translation>
    </message>
    <message>
        <source>%1 by a rule, %2 by the probe</source>
        <translation>规则 %1，探针 %2</translation>
    </message>
    <message>
        <source>%1, a sample</source>
        <translation>%1，抽样</translation>
    </message>
    <message>
        <source>Run Deep Audit</source>
        <translation>运行深度审查</translation>
    </message>
    <message>
        <source>Run Standard Audit</source>
        <translation>运行标准审查</translation>
    </message>
    <message>
        <source>Up to half an hour on two cores</source>
        <translation>双核上最多半小时</translation>
    </message>
    <message>
        <source>About two minutes for 2,000 short items on two cores</source>
        <translation>双核上 2,000 个短条目约需两分钟</translation>
    </message>
    <message>
        <source>Deep audit of %1</source>
        <translation>%1 的深度审查</translation>
    </message>
    <message>
        <source>Standard audit of %1</source>
        <translation>%1 的标准审查</translation>
    </message>
</context>
<context>
    <name>epilogue::LeaksTab</name>
    <message>
        <source>Check</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Leaks and flaws</source>
        <translation>泄漏与缺陷</translation>
    </message>
    <message>
        <source>The same item has another answer in %1</source>
        <translation>同一条目在 %1 中的答案不同</translation>
    </message>
    <message>
        <source>Most of the text is also in %1</source>
        <translation>大部分文本也出现在 %1 中</translation>
    </message>
    <message>
        <source>The plot is also in %1</source>
        <translation>情节也出现在 %1 中</translation>
    </message>
    <message>
        <source>Texts are compared on their lower-cased letters, digits and mathematical signs, with the endings in any order. Ids play no part. “Most of the text” leaves out the items whose whole plot is there.</source>
        <translation>文本按小写字母、数字和数学符号比较，结局顺序不限。ID 不起作用。“大部分文本”不含整个情节都在其中的条目。</translation>
    </message>
    <message>
        <source>The whole item is also in %1</source>
        <translation>整个条目也出现在 %1 中</translation>
    </message>
    <message>
        <source>The version %1 gives a different answer</source>
        <translation>版本 %1 给出了不同的答案</translation>
    </message>
    <message>
        <source>Found in %1</source>
        <translation>见于 %1</translation>
    </message>
    <message>
        <source>Found under another id in the version %1</source>
        <translation>在版本 %1 中以另一 ID 找到</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%L1 ⚠</source>
        <translation>%L1 ⚠</translation>
    </message>
    <message>
        <source>These checks find no leak and no flaw.</source>
        <translation>这些检查未发现泄漏或缺陷。</translation>
    </message>
    <message>
        <source>Items that these checks flag: %L1. Look through them, since a likeness can be harmless.</source>
        <translation>这些检查标出的条目：%L1。请逐一查看，相似未必有害。</translation>
    </message>
</context>
<context>
    <name>epilogue::LinkPanel</name>
    <message>
        <source>Platform</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>Id parameter</source>
        <translation>ID 参数</translation>
    </message>
    <message>
        <source>Completion code</source>
        <translation>完成码</translation>
    </message>
    <message>
        <source>Return address</source>
        <translation>返回地址</translation>
    </message>
    <message>
        <source>After this long without an answer, a participant’s open items go to someone else.</source>
        <translation>超过这么久没有作答，参与者未完成的条目将分给别人。</translation>
    </message>
    <message>
        <source>Open to</source>
        <translation>开放范围</translation>
    </message>
    <message>
        <source>The link keeps working only on the same port.</source>
        <translation>只有端口不变，链接才会继续有效。</translation>
    </message>
    <message>
        <source>The link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>The link as a QR code</source>
        <translation>链接的二维码</translation>
    </message>
    <message>
        <source>None, or another</source>
        <translation>无或其他</translation>
    </message>
    <message>
        <source>This computer, or a proxy on it</source>
        <translation>本机或本机上的代理</translation>
    </message>
    <message>
        <source>The whole network, unencrypted</source>
        <translation>整个网络，不加密</translation>
    </message>
    <message>
        <source>None needed</source>
        <translation>不需要</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Any free one</source>
        <translation>任一空闲端口</translation>
    </message>
    <message>
        <source>Minutes to wait</source>
        <translation>等待分钟数</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Serving %1</source>
        <translation>正在提供 %1</translation>
    </message>
    <message>
        <source>Stop Serving</source>
        <translation>停止提供</translation>
    </message>
    <message>
        <source>Start Serving</source>
        <translation>开始提供</translation>
    </message>
    <message>
        <source>The link works while this window serves it. A platform’s workers need it behind a reverse proxy with TLS, which the manual describes.</source>
        <translation>本窗口提供期间链接有效。众包平台的参与者需要通过带 TLS 的反向代理访问，详见手册。</translation>
    </message>
    <message>
        <source>Only this computer, or a proxy on it, can open the link.</source>
        <translation>只有本机或本机上的代理能打开此链接。</translation>
    </message>
    <message>
        <source>The platform must add ?%1= and the worker’s id.</source>
        <translation>平台须在链接后加上 ?%1= 和参与者的 ID。</translation>
    </message>
    <message>
        <source>Install libqrencode to get a QR code.</source>
        <translation>安装 libqrencode 即可显示二维码。</translation>
    </message>
</context>
<context>
    <name>epilogue::MainWindow</name>
    <message numerus="yes">
        <source>Discard %n edited item(s)?</source>
        <translation>
            <numerusform>放弃 %n 个已编辑的条目？</numerusform>
        </translation>
    </message>
    <message>
        <source>Save Edits, on the Attention page, keeps them as a dataset.</source>
        <translation>注意力页上的“保存编辑”可将它们保存为数据集。</translation>
    </message>
    <message>
        <source>Discard and Leave</source>
        <translation>放弃并离开</translation>
    </message>
    <message numerus="yes">
        <source>Stop %n unfinished job(s)?</source>
        <translation>
            <numerusform>停止 %n 个未完成的任务？</numerusform>
        </translation>
    </message>
    <message>
        <source>A study’s link stops working until you serve it again. Its answers are saved, and people can then resume.</source>
        <translation>在您再次提供之前，研究链接将无法使用。回答均已保存，届时参与者可以继续。</translation>
    </message>
    <message>
        <source>A stopped run keeps its curves and its best weights so far.</source>
        <translation>已停止的运行会保留其曲线和目前最好的权重。</translation>
    </message>
    <message>
        <source>Stop and Leave</source>
        <translation>停止并离开</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>stories</source>
        <translation>故事</translation>
    </message>
    <message>
        <source>Epilogue sample</source>
        <translation>Epilogue 示例</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>新建项目(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>打开项目(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open the &amp;Sample</source>
        <translation>打开示例(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Import Stories…</source>
        <translation>导入故事(&amp;I)…</translation>
    </message>
    <message>
        <source>Import a &amp;Folder…</source>
        <translation>导入文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Get from &amp;Hugging Face…</source>
        <translation>从 Hugging Face 获取(&amp;H)…</translation>
    </message>
    <message>
        <source>Save a &amp;Copy…</source>
        <translation>保存副本(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Merge Projects…</source>
        <translation>合并项目(&amp;M)…</translation>
    </message>
    <message>
        <source>R&amp;eclaim Space…</source>
        <translation>回收空间(&amp;E)…</translation>
    </message>
    <message>
        <source>C&amp;lose Project</source>
        <translation>关闭项目(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;System Theme</source>
        <translation>跟随系统主题(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>语言(&amp;A)</translation>
    </message>
    <message>
        <source>The System’s Language</source>
        <translation>跟随系统语言</translation>
    </message>
    <message>
        <source>The language changes as soon as the jobs have ended.</source>
        <translation>任务结束后语言即会切换。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Commands and Shortcuts</source>
        <translation>命令与快捷键(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;About Epilogue</source>
        <translation>关于 Epilogue(&amp;A)</translation>
    </message>
    <message>
        <source>About Epilogue</source>
        <translation>关于 Epilogue</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Epilogue %1&lt;/h3&gt;&lt;p&gt;A workbench for story-ending benchmarks.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3. Built with Qt, LibTorch and SQLite.&lt;/p&gt;&lt;p&gt;The German and Chinese texts are model-translated.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Epilogue %1&lt;/h3&gt;&lt;p&gt;故事结局基准的工作台。&lt;/p&gt;&lt;p&gt;依据 GNU 通用公共许可证第 3 版发布的自由软件。基于 Qt、LibTorch 和 SQLite 构建。&lt;/p&gt;&lt;p&gt;德文和中文文本由模型翻译。&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>epilogue::MapChoice</name>
    <message>
        <source>What the colours show</source>
        <translation>颜色表示的内容</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>头</translation>
    </message>
    <message>
        <source>Test the Maps</source>
        <translation>检验热图</translation>
    </message>
    <message>
        <source>Testing the maps of run %1</source>
        <translation>正在检验运行 %1 的热图</translation>
    </message>
    <message>
        <source>All layers</source>
        <translation>所有层</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>All heads</source>
        <translation>所有头</translation>
    </message>
    <message>
        <source>Head %1</source>
        <translation>第 %1 个头</translation>
    </message>
    <message>
        <source>Only the mean of all layers and heads is tested.</source>
        <translation>只检验所有层和头的平均值。</translation>
    </message>
    <message>
        <source>Testing which map is the most faithful…</source>
        <translation>正在检验哪种热图最忠实…</translation>
    </message>
    <message>
        <source>How faithful this run’s maps are has not been tested.</source>
        <translation>尚未检验此运行的热图有多忠实。</translation>
    </message>
</context>
<context>
    <name>epilogue::MapTab</name>
    <message>
        <source>Map of the stories</source>
        <translation>故事地图</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Search the map</source>
        <translation>搜索地图</translation>
    </message>
    <message>
        <source>Label…</source>
        <translation>标注…</translation>
    </message>
    <message>
        <source>Save as Slice…</source>
        <translation>保存为切片…</translation>
    </message>
    <message>
        <source>Fix These</source>
        <translation>修复这些</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>套索</translation>
    </message>
    <message>
        <source>Draw around stories to mark them. Shift and drag does the same.</source>
        <translation>圈选故事以标记它们。按住 Shift 拖动效果相同。</translation>
    </message>
    <message>
        <source>Find words on the map</source>
        <translation>在地图上查找词语</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Marked on the map</source>
        <translation>在地图上标记的条目</translation>
    </message>
    <message>
        <source>Label Stories</source>
        <translation>标注故事</translation>
    </message>
    <message>
        <source>Their arc, or nothing to remove their labels:</source>
        <translation>其故事弧；留空则移除标注：</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>UMAP: near means alike, but far means little.</source>
        <translation>UMAP：近表示相似，远则意义不大。</translation>
    </message>
    <message>
        <source>PCA, until UMAP is ready.</source>
        <translation>UMAP 完成前先显示 PCA。</translation>
    </message>
    <message>
        <source>The stronger the colour, the surer the cluster.</source>
        <translation>颜色越深，簇的归属越确定。</translation>
    </message>
    <message>
        <source>Dots are right and crosses wrong. Ties are faint.</source>
        <translation>圆点为正确，叉号为错误。平局显示为浅色。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln marked</source>
        <translation>
            <numerusform>已标记 %Ln 个</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>epilogue::MessageBar</name>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
</context>
<context>
    <name>epilogue::OpeningQuiz</name>
    <message>
        <source>Right (%)</source>
        <translation>正确率（%）</translation>
    </message>
    <message>
        <source>Your score beside the program’s</source>
        <translation>您与程序的得分</translation>
    </message>
    <message>
        <source>Try Ten More</source>
        <translation>再试十题</translation>
    </message>
    <message>
        <source>Click an ending, or press 1 or 2.</source>
        <translation>点击一个结局，或按 1 或 2。</translation>
    </message>
    <message>
        <source>Which is the real ending?</source>
        <translation>哪个才是真正的结局？</translation>
    </message>
    <message>
        <source>Pair %1 of %2. One of these ends a story, and the other was written to be wrong. You do not get the story.</source>
        <translation>第 %1 对，共 %2 对。其中一个是故事的结局，另一个是故意写错的。您看不到故事。</translation>
    </message>
    <message>
        <source>✓ Your last answer was right. That story: %1</source>
        <translation>✓ 上一题答对了。那个故事是：%1</translation>
    </message>
    <message>
        <source>✗ Your last answer was wrong. That story: %1</source>
        <translation>✗ 上一题答错了。那个故事是：%1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>You got %1 of %2 without reading a story.</source>
        <translation>您没读故事就答对了 %2 题中的 %1 题。</translation>
    </message>
    <message>
        <source>Guessing gets five, and does as well as you did in %1 of tries.</source>
        <translation>猜测平均答对五题，有 %1 的概率达到您的成绩。</translation>
    </message>
    <message>
        <source>You</source>
        <translation>您</translation>
    </message>
    <message>
        <source>A program, on your ten</source>
        <translation>程序，在您的十题上</translation>
    </message>
    <message>
        <source>The program, on all %L1</source>
        <translation>程序，在全部 %L1 题上</translation>
    </message>
    <message>
        <source>A simple program that never sees a story gets %1 of these items right. Whatever lies above chance comes from cues in the endings, and not from understanding. Epilogue finds such cues, and helps you to remove them.</source>
        <translation>一个从不看故事的简单程序能答对这些条目的 %1。高出随机水平的部分来自结局中的线索，而不是理解。Epilogue 能找出这类线索，并帮助您消除它们。</translation>
    </message>
    <message>
        <source>The lines are 95% intervals. These items are model-written, and about half were given a cue on purpose.</source>
        <translation>横线为 95% 区间。这些条目由模型撰写，其中约一半被特意加入了线索。</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>随机水平</translation>
    </message>
</context>
<context>
    <name>epilogue::PairTab</name>
    <message>
        <source>First system</source>
        <translation>第一个系统</translation>
    </message>
    <message>
        <source>Second system</source>
        <translation>第二个系统</translation>
    </message>
    <message>
        <source>B right</source>
        <translation>B 正确</translation>
    </message>
    <message>
        <source>B wrong</source>
        <translation>B 错误</translation>
    </message>
    <message>
        <source>Agreement of two systems</source>
        <translation>两个系统的一致情况</translation>
    </message>
    <message>
        <source>Choose a number to list its items. A fixed draw settles a tie.</source>
        <translation>选择一个数字以列出其条目。平局由固定抽签决定。</translation>
    </message>
    <message>
        <source>A right</source>
        <translation>A 正确</translation>
    </message>
    <message>
        <source>A wrong</source>
        <translation>A 错误</translation>
    </message>
    <message>
        <source>McNemar’s exact test, not corrected for other comparisons: %1.</source>
        <translation>McNemar 精确检验（未做多重比较校正）：%1。</translation>
    </message>
    <message>
        <source>Both right</source>
        <translation>都正确</translation>
    </message>
    <message>
        <source>Only A right</source>
        <translation>仅 A 正确</translation>
    </message>
    <message>
        <source>Only B right</source>
        <translation>仅 B 正确</translation>
    </message>
    <message>
        <source>Both wrong</source>
        <translation>都错误</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对比 %2</translation>
    </message>
</context>
<context>
    <name>epilogue::ParticipantsTab</name>
    <message>
        <source>Pseudonym</source>
        <translation>化名</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>已作答</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>With its 95% interval.</source>
        <translation>附 95% 区间。</translation>
    </message>
    <message>
        <source>Chose left</source>
        <translation>选左侧</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>用时中位数</translation>
    </message>
    <message>
        <source>Without pauses. CSV sheets record no times.</source>
        <translation>不含暂停。CSV 问卷不记录用时。</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Went by</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>As they said after their last trial.</source>
        <translation>依其最后一题之后所述。</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>Participants</source>
        <translation>参与者</translation>
    </message>
    <message>
        <source>Add Participant…</source>
        <translation>添加参与者…</translation>
    </message>
    <message>
        <source>Whoever opens the link and starts appears here under a pseudonym. You can also add people yourself.</source>
        <translation>打开链接并开始的人会以化名显示在这里。您也可以自行添加。</translation>
    </message>
    <message numerus="yes">
        <source>Exclude %Ln flagged participant(s)?</source>
        <translation>
            <numerusform>排除 %Ln 名被标记的参与者？</numerusform>
        </translation>
    </message>
    <message>
        <source>Their answers stay, the methods paragraph gives the reasons, and their items go back to the pool. One honest person in twenty is flagged for side bias by chance.</source>
        <translation>其回答会保留，方法段落会写明理由，其条目将退回题库。每二十名认真作答者中会有一名因偶然而被标记为位置偏好。</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Payment List</source>
        <translation>付款名单</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>%1-payments</source>
        <translation>%1-付款</translation>
    </message>
    <message>
        <source>Erase the ids of all this study’s workers?</source>
        <translation>抹除本研究所有众包参与者的 ID？</translation>
    </message>
    <message>
        <source>Their answers stay. Pay them first: this cannot be undone, and a worker who comes back would count as new.</source>
        <translation>其回答会保留。请先付款：此操作无法撤销，再次到来的人会被当作新人。</translation>
    </message>
    <message>
        <source>Answer on This Computer</source>
        <translation>在本机作答</translation>
    </message>
    <message>
        <source>Write Sheet…</source>
        <translation>生成问卷…</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>抹除…</translation>
    </message>
    <message>
        <source>Payment List…</source>
        <translation>付款名单…</translation>
    </message>
    <message>
        <source>Erase Workers’ Ids…</source>
        <translation>抹除平台 ID…</translation>
    </message>
    <message>
        <source>No participants yet</source>
        <translation>还没有参与者</translation>
    </message>
    <message>
        <source>Include Again</source>
        <translation>重新纳入</translation>
    </message>
    <message>
        <source>Exclude…</source>
        <translation>排除…</translation>
    </message>
    <message>
        <source>Exclude All Flagged (%L1)…</source>
        <translation>排除所有被标记者（%L1）…</translation>
    </message>
    <message>
        <source>P%1</source>
        <translation>P%1</translation>
    </message>
    <message>
        <source>Add Participant</source>
        <translation>添加参与者</translation>
    </message>
    <message>
        <source>&amp;Pseudonym, not their real name:</source>
        <translation>化名，不要用真名(&amp;P)：</translation>
    </message>
    <message>
        <source>Write Sheet</source>
        <translation>生成问卷</translation>
    </message>
    <message>
        <source>Web page (*.html);;Spreadsheet (*.csv)</source>
        <translation>网页 (*.html);;电子表格 (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n trial(s) to %1.</source>
        <translation>
            <numerusform>已将 %n 道题写入 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Exclude Participant</source>
        <translation>排除参与者</translation>
    </message>
    <message>
        <source>&amp;Reason, for the methods paragraph:</source>
        <translation>理由，用于方法段落(&amp;R)：</translation>
    </message>
    <message>
        <source>Erase %1 and all their answers?</source>
        <translation>抹除 %1 及其全部回答？</translation>
    </message>
    <message>
        <source>This cannot be undone. To keep their answers but leave them out of the results, exclude them.</source>
        <translation>此操作无法撤销。若想保留其回答但不计入结果，请改用排除。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>抹除</translation>
    </message>
</context>
<context>
    <name>epilogue::PlotPanel</name>
    <message>
        <source>Plot, one sentence to a line</source>
        <translation>情节，每行一句</translation>
    </message>
    <message>
        <source>Which sentence supports which ending</source>
        <translation>哪一句支持哪个结局</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>情节</translation>
    </message>
    <message>
        <source>Edited · %1</source>
        <translation>已编辑 · %1</translation>
    </message>
</context>
<context>
    <name>epilogue::PlotUseLine</name>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Trying other stories’ plots</source>
        <translation>正在尝试其他故事的情节</translation>
    </message>
</context>
<context>
    <name>epilogue::PositionTab</name>
    <message>
        <source>Eighth of the sentence</source>
        <translation>句子的八等分位置</translation>
    </message>
    <message>
        <source>Share of attention (%)</source>
        <translation>注意力占比（%）</translation>
    </message>
    <message>
        <source>Attention by position</source>
        <translation>按位置的注意力</translation>
    </message>
    <message>
        <source>This run has no attention</source>
        <translation>此运行没有注意力</translation>
    </message>
    <message>
        <source>Choose or train a run with attention turned on.</source>
        <translation>请选择或训练一次开启注意力的运行。</translation>
    </message>
    <message>
        <source>This run is still training</source>
        <translation>此运行仍在训练</translation>
    </message>
    <message>
        <source>The figure can be computed once it has ended.</source>
        <translation>结束后即可计算此图。</translation>
    </message>
    <message>
        <source>These items have no answers</source>
        <translation>这些条目没有答案</translation>
    </message>
    <message>
        <source>The figure compares right and wrong endings.</source>
        <translation>此图比较正确与错误的结局。</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Where in a sentence does attention fall?</source>
        <translation>注意力落在句子的什么位置？</translation>
    </message>
    <message>
        <source>Figure 2 of Cai et al.: the share of attention on each eighth of the plot’s sentences, for right and for wrong endings.</source>
        <translation>Cai 等人的图 2：对正确和错误结局，注意力在情节句子每个八等分上的占比。</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Right endings</source>
        <translation>正确结局</translation>
    </message>
    <message>
        <source>Wrong endings</source>
        <translation>错误结局</translation>
    </message>
    <message>
        <source>uniform</source>
        <translation>均匀</translation>
    </message>
    <message numerus="yes">
        <source>Mean and 95% interval over %Ln item(s). A word that straddles two eighths is divided between them.</source>
        <translation>
            <numerusform>%Ln 个条目的均值和 95% 区间。跨两个八等分的词按比例分配。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>epilogue::PredictionsDialog</name>
    <message>
        <source>Model in the file</source>
        <translation>文件中的模型</translation>
    </message>
    <message>
        <source>The model read</source>
        <translation>模型读取了</translation>
    </message>
    <message>
        <source>Likelihoods</source>
        <translation>似然</translation>
    </message>
    <message>
        <source>Count &amp;unanswered items as wrong</source>
        <translation>将未作答的条目计为错误(&amp;U)</translation>
    </message>
    <message>
        <source>Predictions in %1</source>
        <translation>%1 中的预测</translation>
    </message>
    <message>
        <source>Whole stories or questions</source>
        <translation>完整的故事或问题</translation>
    </message>
    <message>
        <source>Only the endings</source>
        <translation>仅结局</translation>
    </message>
    <message>
        <source>As the log has them</source>
        <translation>按日志原样</translation>
    </message>
    <message>
        <source>For each character (acc_norm)</source>
        <translation>按每个字符（acc_norm）</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Reading predictions</source>
        <translation>正在读取预测</translation>
    </message>
    <message>
        <source>All %L1, as a run each</source>
        <translation>全部 %L1 个，各为一次运行</translation>
    </message>
</context>
<context>
    <name>epilogue::PreviewTab</name>
    <message>
        <source>Start Again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>This is what a participant sees. Nothing that you answer here is stored.</source>
        <translation>这是参与者看到的内容。您在此处的回答不会被保存。</translation>
    </message>
</context>
<context>
    <name>epilogue::ProjectPage</name>
    <message>
        <source>Datasets</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>From Hugging Face…</source>
        <translation>从 Hugging Face…</translation>
    </message>
    <message>
        <source>%1 is read-only, or its disk is full. You can browse it, or save a copy to work in.</source>
        <translation>%1 为只读，或其磁盘已满。你可以浏览它，或保存一份副本来使用。</translation>
    </message>
    <message>
        <source>Saved as you work in %1</source>
        <translation>随时自动保存到 %1</translation>
    </message>
    <message>
        <source>No dataset has a verdict yet.</source>
        <translation>还没有数据集得出结论。</translation>
    </message>
    <message>
        <source>The endings alone are not shown to beat chance in any audited dataset.</source>
        <translation>在已审计的数据集中，均未显示仅凭结局能胜过随机水平。</translation>
    </message>
    <message numerus="yes">
        <source>The endings alone beat chance in %1 of %n audited dataset(s).</source>
        <translation>
            <numerusform>在 %n 个已审计的数据集中，有 %1 个仅凭结局就能胜过随机水平。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not audited yet: %L1.</source>
        <translation>尚未审计：%L1。</translation>
    </message>
    <message>
        <source>Each benchmark gets a scorecard here, from chance through endings only and the best model to people. To look around first, add the model-written sample.</source>
        <translation>每个基准在这里都有一张记分卡，从随机水平、仅凭结局、最佳模型直到人类。想先看看，可添加由模型撰写的示例。</translation>
    </message>
    <message>
        <source>No datasets yet</source>
        <translation>还没有数据集</translation>
    </message>
    <message>
        <source>Add the Sample</source>
        <translation>添加示例</translation>
    </message>
</context>
<context>
    <name>epilogue::ProofTab</name>
    <message>
        <source>The earlier version</source>
        <translation>较早的版本</translation>
    </message>
    <message>
        <source>Which items</source>
        <translation>哪些条目</translation>
    </message>
    <message>
        <source>Accuracy (%). Orange: endings only. Blue: whole story.</source>
        <translation>准确率（%）。橙色：仅结局。蓝色：整个故事。</translation>
    </message>
    <message>
        <source>Accuracy before and after</source>
        <translation>前后的准确率</translation>
    </message>
    <message>
        <source>Cues that went and came</source>
        <translation>消失与新增的线索</translation>
    </message>
    <message>
        <source>Study the Changed Items</source>
        <translation>研究改动的条目</translation>
    </message>
    <message>
        <source>All items</source>
        <translation>全部条目</translation>
    </message>
    <message>
        <source>Changed items</source>
        <translation>改动的条目</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>对比 %1</translation>
    </message>
    <message>
        <source>Once a version is saved, fresh probes are trained on it here, to show whether the repair worked and what new cues it brought.</source>
        <translation>保存版本后，这里会在其上训练新的探针，以显示修复是否有效、带来了哪些新线索。</translation>
    </message>
    <message>
        <source>A corpus has no endings to choose between</source>
        <translation>语料库没有可供选择的结局</translation>
    </message>
    <message>
        <source>No version yet</source>
        <translation>还没有版本</translation>
    </message>
    <message>
        <source>This is the original</source>
        <translation>这是原始版本</translation>
    </message>
    <message>
        <source>Show Its Newest Version</source>
        <translation>显示其最新版本</translation>
    </message>
    <message>
        <source>Training fresh probes…</source>
        <translation>正在训练新的探针…</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>正在检查 %1</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>未比较</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>No cue went or came</source>
        <translation>没有线索消失或新增</translation>
    </message>
    <message>
        <source>No word or rule stands out in either version.</source>
        <translation>两个版本中都没有突出的词或规则。</translation>
    </message>
    <message>
        <source>Add the Fine-Tuned Probe</source>
        <translation>加入微调探针</translation>
    </message>
    <message>
        <source>Add the Pretrained Probe</source>
        <translation>加入预训练探针</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>before: %1</source>
        <translation>之前：%1</translation>
    </message>
    <message>
        <source>after: %1</source>
        <translation>之后：%1</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>随机水平</translation>
    </message>
</context>
<context>
    <name>epilogue::QueueList</name>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Items in the queue</source>
        <translation>队列中的条目</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>In the draft</source>
        <translation>草稿中</translation>
    </message>
    <message>
        <source>All items</source>
        <translation>全部条目</translation>
    </message>
    <message>
        <source>Auditing…</source>
        <translation>正在审查…</translation>
    </message>
</context>
<context>
    <name>epilogue::RecruitTab</name>
    <message>
        <source>Write All Sheets…</source>
        <translation>写出全部答题表…</translation>
    </message>
    <message>
        <source>Start a New Participant…</source>
        <translation>开始新的参与者…</translation>
    </message>
    <message>
        <source>Add Participants…</source>
        <translation>添加参与者…</translation>
    </message>
    <message>
        <source>Collect Answers…</source>
        <translation>收集回答…</translation>
    </message>
    <message>
        <source>By one link</source>
        <translation>通过一个链接</translation>
    </message>
    <message>
        <source>At this computer</source>
        <translation>在本机</translation>
    </message>
    <message>
        <source>The window then shows nothing but their trials.</source>
        <translation>此后窗口只显示其题目。</translation>
    </message>
    <message>
        <source>By sheets</source>
        <translation>通过答题表</translation>
    </message>
    <message>
        <source>Each gets a web page that works offline, and sends a file back.</source>
        <translation>每人得到一个可离线使用的网页，并发回一个文件。</translation>
    </message>
    <message>
        <source>Enrolled in all: %L1. Midway: %L2. Answered every trial: %L3.</source>
        <translation>共加入：%L1。作答中：%L2。已答完全部：%L3。</translation>
    </message>
    <message>
        <source>All items are given out, so the link says that the study is full.</source>
        <translation>所有条目均已分出，因此链接会显示研究名额已满。</translation>
    </message>
    <message>
        <source>Add Participants</source>
        <translation>添加参与者</translation>
    </message>
    <message>
        <source>How &amp;many:</source>
        <translation>人数(&amp;M)：</translation>
    </message>
    <message>
        <source>Write All Sheets</source>
        <translation>写出全部答题表</translation>
    </message>
    <message>
        <source>Writing sheets</source>
        <translation>正在写出答题表</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln sheet(s) to %1.</source>
        <translation>
            <numerusform>已将 %Ln 份答题表写入 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Collect Answers</source>
        <translation>收集回答</translation>
    </message>
    <message>
        <source>Answers (*.json *.csv *.tsv *.txt);;All files (*)</source>
        <translation>回答 (*.json *.csv *.tsv *.txt);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>epilogue::RelianceTab</name>
    <message>
        <source>Mean effect of removing it, in log-odds, with its 95% interval</source>
        <translation>移除后的平均影响（对数几率）及其 95% 区间</translation>
    </message>
    <message>
        <source>Reliance by sentence position</source>
        <translation>按句子位置的依赖程度</translation>
    </message>
    <message>
        <source>The words that matter most</source>
        <translation>最重要的词</translation>
    </message>
    <message>
        <source>Size of the sample</source>
        <translation>样本大小</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Up to %L1 items</source>
        <translation>最多 %L1 个条目</translation>
    </message>
    <message>
        <source>All items</source>
        <translation>所有条目</translation>
    </message>
    <message>
        <source>%1 (odds %2; n = %3)</source>
        <translation>%1（几率 %2；n = %3）</translation>
    </message>
    <message>
        <source>Items whose plot has “%1”</source>
        <translation>情节含“%1”的条目</translation>
    </message>
    <message>
        <source>Measuring what the run leans on</source>
        <translation>正在测量该运行依赖什么</translation>
    </message>
    <message>
        <source>Effect: how far removing a word moves the log-odds, either way. Helps by: how far having the word moves them towards the right ending. Means over few items are rough.</source>
        <translation>影响：删去一个词使对数几率移动多少，不论方向。帮助：有这个词使其向正确结局移动多少。条目很少时均值较粗略。</translation>
    </message>
    <message>
        <source>Nothing to measure</source>
        <translation>没有可测量的内容</translation>
    </message>
    <message>
        <source>Choose a run that has ended and sees the plot, and items with answers.</source>
        <translation>请选择一个已结束且能看到情节的运行，以及带答案的条目。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>Which sentences and words does this run lean on?</source>
        <translation>此运行依赖哪些句子和词语？</translation>
    </message>
    <message>
        <source>Each sentence and word of the plots is removed in turn, and the items are scored again.</source>
        <translation>依次移除情节中的每个句子和词语，并重新为条目评分。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>No word stands out</source>
        <translation>没有突出的词</translation>
    </message>
    <message>
        <source>None that is in three or more of these plots moves the odds by 5% on average.</source>
        <translation>出现在三个或更多情节中的词，没有一个能使几率平均变动 5%。</translation>
    </message>
    <message>
        <source>Largest effect first</source>
        <translation>影响最大的在前</translation>
    </message>
</context>
<context>
    <name>epilogue::RepairPage</name>
    <message>
        <source>Dataset</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>发布…</translation>
    </message>
    <message>
        <source>Steps of a repair</source>
        <translation>修复的步骤</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Before and After</source>
        <translation>前后对比</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>放弃…</translation>
    </message>
    <message>
        <source>Discard the whole draft?</source>
        <translation>放弃整份草稿？</translation>
    </message>
    <message>
        <source>Undo brings it back, until you choose another dataset or close the project.</source>
        <translation>在选择其他数据集或关闭项目之前，可以通过撤销找回。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Save Version…</source>
        <translation>保存版本…</translation>
    </message>
    <message>
        <source>This page mends the items that the audit finds, saves them as a new version, and checks that it is better.</source>
        <translation>此页用于修补审查发现的条目，将其保存为新版本，并检查是否有所改善。</translation>
    </message>
    <message>
        <source>Nothing to repair yet</source>
        <translation>还没有可修复的内容</translation>
    </message>
    <message>
        <source>Import Stories…</source>
        <translation>导入故事…</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message numerus="yes">
        <source>The draft has %Ln item(s), and is on disk.</source>
        <translation>
            <numerusform>草稿有 %Ln 个条目，已写入磁盘。</numerusform>
        </translation>
    </message>
    <message>
        <source>Writing the draft…</source>
        <translation>正在写入草稿…</translation>
    </message>
    <message>
        <source>Too few items have an answer for a probe to judge their endings.</source>
        <translation>有答案的条目太少，探针无法判断其结局。</translation>
    </message>
    <message>
        <source>The style probe gets %1 from the endings alone, where chance is %2.</source>
        <translation>风格探针仅凭结局可达 %1，随机水平为 %2。</translation>
    </message>
    <message>
        <source>The style probe goes from %1 to %2 with this draft. Saving retrains it, which is the real test.</source>
        <translation>采用此草稿后，风格探针从 %1 变为 %2。保存后会重新训练，那才是真正的检验。</translation>
    </message>
    <message>
        <source>Item %L1 is not finished. %2</source>
        <translation>条目 %L1 尚未完成。%2</translation>
    </message>
    <message>
        <source>Save as a Version</source>
        <translation>保存为版本</translation>
    </message>
    <message>
        <source>Where to Make the Release’s Folder</source>
        <translation>在何处创建发布文件夹</translation>
    </message>
    <message>
        <source>Releasing %1</source>
        <translation>正在发布 %1</translation>
    </message>
</context>
<context>
    <name>epilogue::RepairSession</name>
    <message>
        <source>Preparing %1 for repair</source>
        <translation>正在为修复准备 %1</translation>
    </message>
</context>
<context>
    <name>epilogue::ResultsPage</name>
    <message>
        <source>Views of the results</source>
        <translation>结果视图</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Published figures</source>
        <translation>已发表数据</translation>
    </message>
    <message>
        <source>Import Predictions…</source>
        <translation>导入预测…</translation>
    </message>
    <message>
        <source>Reproduce the Papers…</source>
        <translation>复现论文…</translation>
    </message>
    <message>
        <source>Save Report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation>并排比较</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>对照实验</translation>
    </message>
    <message>
        <source>Data Map</source>
        <translation>数据地图</translation>
    </message>
    <message>
        <source>By Field</source>
        <translation>按字段</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>已发表</translation>
    </message>
    <message>
        <source>Comparing the systems on %1</source>
        <translation>正在比较 %1 上的各系统</translation>
    </message>
    <message>
        <source>This page compares every run, rule, study and imported prediction on the same items.</source>
        <translation>本页在相同条目上比较所有运行、规则、研究和导入的预测。</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>还没有结果</translation>
    </message>
    <message>
        <source>These items have no answers</source>
        <translation>这些条目没有答案</translation>
    </message>
    <message>
        <source>A hollow mark is held out, or has a warning.</source>
        <translation>空心标记表示留出结果或带有警告。</translation>
    </message>
    <message>
        <source>Import Stories…</source>
        <translation>导入故事…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>未比较</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Systems are compared on items whose right ending is known.</source>
        <translation>系统在已知正确结局的条目上进行比较。</translation>
    </message>
    <message>
        <source>Show Items with Answers</source>
        <translation>显示有答案的条目</translation>
    </message>
    <message>
        <source>Predictions for %1</source>
        <translation>对 %1 的预测</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>epilogue::RuleDialog</name>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>What to count</source>
        <translation>统计对象</translation>
    </message>
    <message>
        <source>Preference</source>
        <translation>偏好</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Words or phrases</source>
        <translation>词或短语</translation>
    </message>
    <message>
        <source>A regular expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>A count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>The ending with fewer</source>
        <translation>较少的结局</translation>
    </message>
    <message>
        <source>The ending with more</source>
        <translation>较多的结局</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>类型(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Look for</source>
        <translation>查找(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Count</source>
        <translation>统计(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Prefer</source>
        <translation>偏好(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>More %1</source>
        <translation>更多 %1</translation>
    </message>
    <message>
        <source>Fewer %1</source>
        <translation>更少 %1</translation>
    </message>
    <message>
        <source>hated, decided to, instead</source>
        <translation>hated, decided to, instead</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>名称“%1”已被占用。</translation>
    </message>
    <message>
        <source>It tells no item’s endings apart.</source>
        <translation>它无法区分任何条目的结局。</translation>
    </message>
    <message>
        <source>Applies to %1 of the items.
Overall: %2
Where it applies: %3</source>
        <translation>适用于 %1 的条目。
总体：%2
适用时：%3</translation>
    </message>
</context>
<context>
    <name>epilogue::RuleSourcesBar</name>
    <message>
        <source>Sentiment analyser</source>
        <translation>情感分析器</translation>
    </message>
    <message>
        <source>Corpus for the trigram rules</source>
        <translation>三元组规则所用语料库</translation>
    </message>
    <message>
        <source>Sentiment</source>
        <translation>情感</translation>
    </message>
    <message>
        <source>Trigrams from</source>
        <translation>三元组来源</translation>
    </message>
    <message>
        <source>VADER lexicon</source>
        <translation>VADER 词典</translation>
    </message>
    <message>
        <source>Pretrained DistilBERT…</source>
        <translation>预训练的 DistilBERT…</translation>
    </message>
    <message>
        <source>Train on the Sentiment Treebank…</source>
        <translation>在情感树库上训练…</translation>
    </message>
    <message>
        <source>No corpus</source>
        <translation>无语料库</translation>
    </message>
    <message>
        <source>Import a corpus for these</source>
        <translation>需先导入语料库</translation>
    </message>
    <message>
        <source>Adding a sentiment analyser</source>
        <translation>正在添加情感分析器</translation>
    </message>
    <message>
        <source>Step 1 of 2: Stanford Sentiment Treebank Files</source>
        <translation>第 1 步（共 2 步）：斯坦福情感树库文件</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Step 2 of 2: Word Vectors</source>
        <translation>第 2 步（共 2 步）：词向量</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1（使用 %2）</translation>
    </message>
    <message>
        <source>Training a sentiment analyser</source>
        <translation>正在训练情感分析器</translation>
    </message>
</context>
<context>
    <name>epilogue::RulesTab</name>
    <message>
        <source>Rule or probe</source>
        <translation>规则或探针</translation>
    </message>
    <message>
        <source>Applies</source>
        <translation>适用</translation>
    </message>
    <message>
        <source>The share of items whose endings it tells apart.</source>
        <translation>它能区分结局的条目所占比例。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>On all items, with its 95% interval. A tie earns its share.</source>
        <translation>在全部条目上，附 95% 区间。平局按比例计分。</translation>
    </message>
    <message>
        <source>Where it applies</source>
        <translation>适用时</translation>
    </message>
    <message>
        <source>Of its lead over guessing, corrected for all that the audit tried. Every rule is also tried reversed.</source>
        <translation>针对其优于猜测的程度，已就审查的所有尝试校正。每条规则也会反向尝试。</translation>
    </message>
    <message>
        <source>ρ with run</source>
        <translation>与运行的 ρ</translation>
    </message>
    <message>
        <source>Spearman’s correlation with the selected run’s scores, over all endings.</source>
        <translation>在所有结局上与所选运行分数的 Spearman 相关。</translation>
    </message>
    <message>
        <source>%1 (sees the plot)</source>
        <translation>%1（可见情节）</translation>
    </message>
    <message>
        <source>Rules and probes</source>
        <translation>规则与探针</translation>
    </message>
    <message>
        <source>A grey mark is not shown to beat guessing.</source>
        <translation>灰色标记表示未显示胜过猜测。</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>New Rule…</source>
        <translation>新建规则…</translation>
    </message>
    <message>
        <source>Word Lists…</source>
        <translation>词表…</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Delete the rule “%1”?</source>
        <translation>删除规则“%1”？</translation>
    </message>
    <message>
        <source>Slices that were saved from it stay.</source>
        <translation>由它保存的切片会保留。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>epilogue::RunCharts</name>
    <message>
        <source>Curves to show</source>
        <translation>要显示的曲线</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>训练损失</translation>
    </message>
    <message>
        <source>Held-out accuracy (%)</source>
        <translation>留出准确率（%）</translation>
    </message>
    <message>
        <source>Held-out accuracy</source>
        <translation>留出准确率</translation>
    </message>
    <message>
        <source>Mean and range of folds</source>
        <translation>各折的均值与范围</translation>
    </message>
    <message>
        <source>Mean and range of seeds</source>
        <translation>各种子的均值与范围</translation>
    </message>
    <message>
        <source>Each fold</source>
        <translation>每一折</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1，种子 %2</translation>
    </message>
    <message>
        <source>Smoothed over a %L1-epoch window.</source>
        <translation>以 %L1 轮为窗口平滑。</translation>
    </message>
    <message>
        <source>Faint: #%1, raw.</source>
        <translation>浅色：#%1 的原始值。</translation>
    </message>
    <message>
        <source>Ring: the epoch that the fold kept.</source>
        <translation>圆环：该折保留的轮次。</translation>
    </message>
    <message>
        <source>Ring: the epoch that a run’s best fold kept.</source>
        <translation>圆环：运行的最佳折所保留的轮次。</translation>
    </message>
    <message>
        <source>There are no curves, since nothing is trained.</source>
        <translation>没有训练，因此没有曲线。</translation>
    </message>
    <message>
        <source>Curves appear here once training begins.</source>
        <translation>训练开始后曲线会显示在这里。</translation>
    </message>
    <message>
        <source>There are too few measurements for a curve.</source>
        <translation>测量值太少，无法画出曲线。</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>随机水平</translation>
    </message>
</context>
<context>
    <name>epilogue::RunDetails</name>
    <message>
        <source>It belongs to sweep %1, which scores only its best setting on the test set.</source>
        <translation>它属于扫参 %1，扫参只在测试集上评测最佳设置。</translation>
    </message>
    <message>
        <source>Copy its command</source>
        <translation>复制其命令</translation>
    </message>
    <message>
        <source>items</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>mistakes</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Slurm job %1</source>
        <translation>Slurm 作业 %1</translation>
    </message>
    <message>
        <source>Slurm job %1 on %2</source>
        <translation>%2 上的 Slurm 作业 %1</translation>
    </message>
    <message>
        <source>best: fold %1, epoch %2</source>
        <translation>最佳：第 %1 折，第 %2 轮</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
    </message>
</context>
<context>
    <name>epilogue::RunLauncher</name>
    <message>
        <source>Send the items to a server?</source>
        <translation>把条目发送到服务器？</translation>
    </message>
    <message>
        <source>Answers that the project has are not asked for again. Word maps and controls of these runs send more.</source>
        <translation>项目已有的回答不会再次请求。这些运行的词语图和对照会发送更多请求。</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Train Without It</source>
        <translation>不使用它训练</translation>
    </message>
    <message>
        <source>Kept in, they inflate the test accuracy, and the result is marked.</source>
        <translation>若保留，它们会虚增测试准确率，结果将被标记。</translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>排除它们</translation>
    </message>
    <message>
        <source>Keep Them</source>
        <translation>保留它们</translation>
    </message>
    <message>
        <source>Sending to %1</source>
        <translation>正在发往 %1</translation>
    </message>
</context>
<context>
    <name>epilogue::RunList</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>留出</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Drop Weights</source>
        <translation>丢弃权重</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Space adds a run to the charts, or takes it off.</source>
        <translation>按空格键可把运行加入图表或移出。</translation>
    </message>
    <message>
        <source>&amp;New Run…</source>
        <translation>新建运行(&amp;N)…</translation>
    </message>
    <message>
        <source>Paused at %1%</source>
        <translation>已暂停于 %1%</translation>
    </message>
    <message>
        <source>Running, %1%</source>
        <translation>运行中，%1%</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>正在停止</translation>
    </message>
    <message>
        <source>held out %1</source>
        <translation>留出 %1</translation>
    </message>
    <message>
        <source>test %1 ⚠ leak</source>
        <translation>测试 %1 ⚠ 泄漏</translation>
    </message>
    <message>
        <source>test %1</source>
        <translation>测试 %1</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>%1 is under way on %2, and cannot be stopped from here.</source>
        <translation>%1 正在 %2 上进行，无法从这里停止。</translation>
    </message>
    <message>
        <source>If you know that its program there has ended, mark it as interrupted. It can then be resumed or deleted.</source>
        <translation>如果你确定那里的程序已经结束，请将其标记为已中断。之后即可继续或删除。</translation>
    </message>
    <message>
        <source>Mark as Interrupted</source>
        <translation>标记为已中断</translation>
    </message>
    <message>
        <source>Rename Run</source>
        <translation>重命名运行</translation>
    </message>
    <message>
        <source>Drop %1 of weights?</source>
        <translation>丢弃 %1 的权重？</translation>
    </message>
    <message>
        <source>Curves, predictions and accuracies stay. Nothing new can then be scored or explained.</source>
        <translation>曲线、预测和准确率会保留。之后无法再为新内容评分或解释。</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>删除 %1？</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n run(s)?</source>
        <translation>
            <numerusform>删除 %n 次运行？</numerusform>
        </translation>
    </message>
    <message>
        <source>Curves, weights and predictions go too. This cannot be undone.</source>
        <translation>曲线、权重和预测将一并删除。此操作无法撤销。</translation>
    </message>
</context>
<context>
    <name>epilogue::RunScheduler</name>
    <message>
        <source>Testing the best of sweep %1</source>
        <translation>正在测试扫参 %1 的最佳设置</translation>
    </message>
</context>
<context>
    <name>epilogue::ScoringPrompt</name>
    <message>
        <source>This run has not scored this dataset. Each scoring is logged.</source>
        <translation>此运行尚未给此数据集评分。每次评分都会被记录。</translation>
    </message>
    <message>
        <source>Score It</source>
        <translation>评分</translation>
    </message>
    <message numerus="yes">
        <source>This run has not scored the %Ln item(s) that this version changed.</source>
        <translation>
            <numerusform>此运行尚未对此版本改动的 %Ln 个条目评分。</numerusform>
        </translation>
    </message>
    <message>
        <source>Scoring %1</source>
        <translation>正在为 %1 评分</translation>
    </message>
</context>
<context>
    <name>epilogue::SelectionBar</name>
    <message>
        <source>Dataset</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>None trained yet</source>
        <translation>尚未训练</translation>
    </message>
    <message>
        <source>All items</source>
        <translation>全部条目</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>epilogue::SentenceGrid</name>
    <message>
        <source>Sentence %1 changes the odds of ending %2: %3.</source>
        <translation>第 %1 句改变结局 %2 的几率：%3。</translation>
    </message>
    <message>
        <source>A column for each ending: by what factor each sentence changes its odds.</source>
        <translation>每个结局一列：每句话使其几率变动的倍数。</translation>
    </message>
</context>
<context>
    <name>epilogue::SimilarBar</name>
    <message>
        <source>Search by meaning</source>
        <translation>按语义搜索</translation>
    </message>
    <message>
        <source>Find Similar</source>
        <translation>查找相似</translation>
    </message>
    <message>
        <source>Unrank</source>
        <translation>取消排序</translation>
    </message>
    <message>
        <source>Rank the list by how close in meaning each story is to the current one.</source>
        <translation>按各故事与当前故事在语义上的接近程度排序。</translation>
    </message>
    <message>
        <source>Describe a story, such as “someone overcomes a fear”, and press Enter.</source>
        <translation>描述一个故事，例如“someone overcomes a fear”，然后按 Enter。</translation>
    </message>
    <message>
        <source>Ranked by likeness to this item</source>
        <translation>按与此条目的相似度排序</translation>
    </message>
    <message>
        <source>Ranked by meaning</source>
        <translation>已按语义排序</translation>
    </message>
    <message>
        <source>Cosine %L1 with row %L2</source>
        <translation>与第 %L2 行的余弦为 %L1</translation>
    </message>
    <message>
        <source>Cosine %L1 with “%2”</source>
        <translation>与“%2”的余弦为 %L1</translation>
    </message>
    <message>
        <source>Finding similar stories</source>
        <translation>正在查找相似故事</translation>
    </message>
</context>
<context>
    <name>epilogue::SlurmBar</name>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>The jobs go on, and Epilogue keeps trying.</source>
        <translation>作业仍在继续，Epilogue 会不断重试。</translation>
    </message>
    <message>
        <source>The jobs go on.</source>
        <translation>作业仍在继续。</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) were at %1 when it was last asked. Connect to see how they stand, and to merge those that have ended.</source>
        <translation>
            <numerusform>上次查询时有 %n 次运行在 %1 上。连接后可查看状态，并合并已结束的运行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelling the jobs at %1, and fetching what they have learned…</source>
        <translation>正在取消 %1 上的作业，并取回已学到的内容…</translation>
    </message>
    <message>
        <source>%1 at %2: %3 running, %4 waiting. They go on if you close Epilogue.</source>
        <translation>%1，%2：%3 个运行中，%4 个等待中。关闭 Epilogue 后它们仍会继续。</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>正在询问 %1…</translation>
    </message>
</context>
<context>
    <name>epilogue::SlurmWatch</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>epilogue::StagesTab</name>
    <message>
        <source>Skip-thought step</source>
        <translation>Skip-thought 步数</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>交叉熵</translation>
    </message>
    <message>
        <source>Step of each layer</source>
        <translation>每层的步数</translation>
    </message>
    <message>
        <source>Squared error</source>
        <translation>平方误差</translation>
    </message>
    <message>
        <source>Step of the whole stack</source>
        <translation>整个堆栈的步数</translation>
    </message>
    <message>
        <source>Self-training step</source>
        <translation>自训练步数</translation>
    </message>
    <message>
        <source>KL divergence</source>
        <translation>KL 散度</translation>
    </message>
    <message>
        <source>Changed cluster (%)</source>
        <translation>换簇比例（%）</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
</context>
<context>
    <name>epilogue::StandingsView</name>
    <message>
        <source>Reads the story</source>
        <translation>阅读故事</translation>
    </message>
    <message>
        <source>Endings only</source>
        <translation>只看结局</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人类</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation>正在评分…</translation>
    </message>
    <message>
        <source>Score It</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Not scored on all of these items yet. Each scoring is logged.</source>
        <translation>尚未在全部这些条目上评分。每次评分都会被记录。</translation>
    </message>
    <message>
        <source>Scoring %1</source>
        <translation>正在为 %1 评分</translation>
    </message>
</context>
<context>
    <name>epilogue::StoriesPage</name>
    <message>
        <source>Items</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Save as Slice…</source>
        <translation>保存为切片…</translation>
    </message>
    <message>
        <source>Delete Slice…</source>
        <translation>删除切片…</translation>
    </message>
    <message>
        <source>Fix These</source>
        <translation>修复这些</translation>
    </message>
    <message>
        <source>From the Stories page</source>
        <translation>来自“故事”页</translation>
    </message>
    <message>
        <source>Open in Attention</source>
        <translation>在“注意力”中打开</translation>
    </message>
    <message>
        <source>No stories yet</source>
        <translation>还没有故事</translation>
    </message>
    <message>
        <source>This page lists a dataset’s items, to search, filter, sort and save as slices.</source>
        <translation>本页列出数据集的条目，可搜索、筛选、排序并保存为切片。</translation>
    </message>
    <message>
        <source>Import Stories…</source>
        <translation>导入故事…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln 个条目</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln item(s)</source>
        <translation>
            <numerusform>%Ln 个条目中的 %L1 个</numerusform>
        </translation>
    </message>
    <message>
        <source>No item matches</source>
        <translation>没有匹配的条目</translation>
    </message>
    <message>
        <source>Copy the Selected Items’ Ids</source>
        <translation>复制所选条目的 ID</translation>
    </message>
    <message>
        <source>Words are matched whole. End one with * to match its beginning.</source>
        <translation>按整词匹配。在词尾加 * 可匹配开头。</translation>
    </message>
    <message>
        <source>Clear the Filters</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>%L1 of %L2 selected</source>
        <translation>已选 %L1 个，共 %L2 个</translation>
    </message>
    <message>
        <source>Fix These %L1</source>
        <translation>修复这 %L1 个</translation>
    </message>
    <message numerus="yes">
        <source>Save %Ln item(s) as a slice</source>
        <translation>
            <numerusform>将 %Ln 个条目保存为切片</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete the slice “%1”?</source>
        <translation>删除切片“%1”？</translation>
    </message>
    <message>
        <source>Its items stay in the dataset.</source>
        <translation>其条目仍保留在数据集中。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>epilogue::StoryDrafts</name>
    <message>
        <source>An edited story has a blank ending, so nothing was saved. Its plot is: %1</source>
        <translation>有一个已编辑的故事含空白结局，因此未保存任何内容。其情节是：%1</translation>
    </message>
    <message>
        <source>Edited on the Attention page</source>
        <translation>在注意力页上编辑</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n edited item(s) as “%1”.</source>
        <translation>
            <numerusform>已将 %n 个已编辑的条目保存为“%1”。</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the Edited Stories as a Dataset</source>
        <translation>将已编辑的故事保存为数据集</translation>
    </message>
    <message>
        <source>edits</source>
        <translation>编辑</translation>
    </message>
</context>
<context>
    <name>epilogue::StoryPane</name>
    <message>
        <source>This story’s arc</source>
        <translation>这个故事的弧线</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>故事</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Save as Slice…</source>
        <translation>保存为切片…</translation>
    </message>
    <message>
        <source>Fix These</source>
        <translation>修复这些</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Choose a story on the map or in the list.</source>
        <translation>在地图或列表中选择一个故事。</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Firmness</source>
        <translation>归属度</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>（%1）</translation>
    </message>
    <message>
        <source>Arc: %1</source>
        <translation>情感弧线：%1</translation>
    </message>
</context>
<context>
    <name>epilogue::StoryPanel</name>
    <message>
        <source>This story’s arc</source>
        <translation>此故事的故事弧</translation>
    </message>
    <message>
        <source>Such as rise and fall</source>
        <translation>例如“先扬后抑”</translation>
    </message>
    <message>
        <source>A new clustering can be seeded from the stories that you label.</source>
        <translation>新的聚类可由您标注的故事来初始化。</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>故事弧</translation>
    </message>
    <message>
        <source>Choose a story to see its clusters and its nearest neighbours.</source>
        <translation>选择一个故事，查看其所属的簇和最近邻。</translation>
    </message>
    <message>
        <source>Where each ending puts it</source>
        <translation>各结局使其落在何处</translation>
    </message>
    <message>
        <source>Membership</source>
        <translation>隶属度</translation>
    </message>
    <message>
        <source>Nearest stories</source>
        <translation>最近的故事</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>epilogue::StorySheet</name>
    <message>
        <source>Add an Ending</source>
        <translation>添加结局</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>结局</translation>
    </message>
    <message>
        <source>Remove %1…</source>
        <translation>移除%1…</translation>
    </message>
    <message>
        <source>The dataset stays as it is.</source>
        <translation>数据集保持不变。</translation>
    </message>
    <message>
        <source>Remove %1 from the page?</source>
        <translation>从页面移除%1？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Mark %1 as Right</source>
        <translation>将%1标为正确</translation>
    </message>
</context>
<context>
    <name>epilogue::StoryTab</name>
    <message>
        <source>The story and its map</source>
        <translation>故事及其热图</translation>
    </message>
    <message>
        <source>Computing the map</source>
        <translation>正在计算热图</translation>
    </message>
    <message>
        <source>Second run to compare with</source>
        <translation>用于比较的第二个运行</translation>
    </message>
    <message>
        <source>Back to the Original</source>
        <translation>恢复原文</translation>
    </message>
    <message>
        <source>Save Edits…</source>
        <translation>保存编辑…</translation>
    </message>
    <message>
        <source>Ending to compare</source>
        <translation>要比较的结局</translation>
    </message>
    <message>
        <source>This story cannot be scored. %1</source>
        <translation>无法为此故事评分。%1</translation>
    </message>
    <message>
        <source>New Story</source>
        <translation>新建故事</translation>
    </message>
    <message>
        <source>Score a story of your own. Edits never change the dataset.</source>
        <translation>为您自己的故事评分。编辑不会改变数据集。</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>结局</translation>
    </message>
    <message>
        <source>Pin a second run</source>
        <translation>固定第二个运行</translation>
    </message>
    <message>
        <source>Discard your edit of this item?</source>
        <translation>放弃对此条目的编辑？</translation>
    </message>
    <message>
        <source>The page goes back to the item as the dataset has it.</source>
        <translation>页面将恢复为数据集中的条目原样。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Back to the Dataset</source>
        <translation>返回数据集</translation>
    </message>
    <message numerus="yes">
        <source>%n edited item(s) kept</source>
        <translation>
            <numerusform>已保留 %n 个编辑过的条目</numerusform>
        </translation>
    </message>
    <message>
        <source>The story is scored as soon as each card has an ending.</source>
        <translation>每张卡片都填入结局后即会评分。</translation>
    </message>
</context>
<context>
    <name>epilogue::StudyPage</name>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Which answers</source>
        <translation>哪些回答</translation>
    </message>
    <message>
        <source>Parts of the study</source>
        <translation>研究的各部分</translation>
    </message>
    <message>
        <source>Planned answers that are in</source>
        <translation>已收到的计划回答</translation>
    </message>
    <message>
        <source>Before the plot</source>
        <translation>看情节前</translation>
    </message>
    <message>
        <source>After the plot</source>
        <translation>看情节后</translation>
    </message>
    <message>
        <source>Against Systems</source>
        <translation>与系统对比</translation>
    </message>
    <message>
        <source>New Study…</source>
        <translation>新建研究…</translation>
    </message>
    <message>
        <source>Import Answers…</source>
        <translation>导入回答…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Import Answers That Were Collected Elsewhere…</source>
        <translation>导入在别处收集的回答…</translation>
    </message>
    <message>
        <source>Change the Design…</source>
        <translation>更改设计…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>The design</source>
        <translation>研究设计</translation>
    </message>
    <message>
        <source>1 Design</source>
        <translation>1 设计</translation>
    </message>
    <message>
        <source>2 Preview</source>
        <translation>2 预览</translation>
    </message>
    <message>
        <source>3 Recruit</source>
        <translation>3 招募</translation>
    </message>
    <message>
        <source>4 Review People</source>
        <translation>4 审阅参与者</translation>
    </message>
    <message>
        <source>Review Items</source>
        <translation>审阅条目</translation>
    </message>
    <message>
        <source>5 Results</source>
        <translation>5 结果</translation>
    </message>
    <message>
        <source>Answers to “%1”: a Table of Item, Person and Choice</source>
        <translation>“%1”的回答：包含条目、作答者和选择的表格</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>What did these people see of “%1”?</source>
        <translation>这些人看到了“%1”的哪些部分？</translation>
    </message>
    <message>
        <source>That is the selected dataset. Another can be chosen on the Project page.</source>
        <translation>这是当前选中的数据集。可在“项目”页选择其他数据集。</translation>
    </message>
    <message>
        <source>Ask people to choose endings without the plot, here or remotely, and compare them with models and rules on the same items.</source>
        <translation>请人们在本机或远程不看情节选择结局，并在相同条目上与模型和规则比较。</translation>
    </message>
    <message>
        <source>No study yet</source>
        <translation>还没有研究</translation>
    </message>
    <message>
        <source>Design a Study…</source>
        <translation>设计研究…</translation>
    </message>
    <message>
        <source>A study needs items with answers</source>
        <translation>研究需要带答案的条目</translation>
    </message>
    <message>
        <source>Import Stories…</source>
        <translation>导入故事…</translation>
    </message>
    <message>
        <source>People get %1.</source>
        <translation>人类达到 %1。</translation>
    </message>
    <message>
        <source>No answers yet.</source>
        <translation>还没有回答。</translation>
    </message>
    <message numerus="yes">
        <source>%1, on %Ln item(s) of %2. Of these, %3 have the planned answers (%4).</source>
        <translation>
            <numerusform>%1，使用 %2 的 %Ln 个条目。其中 %3 个已达到计划的回答数（%4）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Instructions: %1</source>
        <translation>说明：%1</translation>
    </message>
    <message>
        <source>No consent is asked for.</source>
        <translation>不征求知情同意。</translation>
    </message>
    <message>
        <source>Consent: %1</source>
        <translation>知情同意：%1</translation>
    </message>
    <message>
        <source>Study %1</source>
        <translation>研究 %1</translation>
    </message>
    <message numerus="yes">
        <source>Delete “%1” and its %Ln answer(s)?</source>
        <translation>
            <numerusform>删除“%1”及其 %Ln 个回答？</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Export All Answers</source>
        <translation>导出全部回答</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln answer(s) to %1.</source>
        <translation>
            <numerusform>已将 %Ln 个回答写入 %1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>epilogue::SuggestionList</name>
    <message>
        <source>Suggested rewrites</source>
        <translation>建议的改写</translation>
    </message>
    <message>
        <source>Dismiss the Suggestions</source>
        <translation>关闭建议</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>Its model</source>
        <translation>其模型</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Suggest Rewrites</source>
        <translation>建议改写</translation>
    </message>
    <message>
        <source>Each item that you ask about is sent to this OpenAI-compatible server. A key is read from EPILOGUE_API_KEY. An item that takes a suggestion is marked as model-written.</source>
        <translation>您询问的每个条目都会发送到这台兼容 OpenAI 的服务器。密钥从 EPILOGUE_API_KEY 读取。采纳建议的条目会被标记为由模型编写。</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>正在询问 %1…</translation>
    </message>
    <message>
        <source>Asking for rewrites</source>
        <translation>正在请求改写</translation>
    </message>
    <message>
        <source>The model wrote nothing new. Ask again for another try.</source>
        <translation>模型没有写出新内容。可再问一次。</translation>
    </message>
    <message>
        <source>Model-written for ending %1, with what the probe would give the right ending. Check that the answer still holds. Enter takes one.</source>
        <translation>由模型为结局 %1 编写，并附探针会给正确结局的概率。请确认答案仍然成立。按回车采纳。</translation>
    </message>
    <message>
        <source>%1%  %2</source>
        <translation>%1%  %2</translation>
    </message>
</context>
<context>
    <name>epilogue::SweepFields</name>
    <message>
        <source>Try several values of an option</source>
        <translation>尝试某个选项的多个取值</translation>
    </message>
    <message>
        <source>Try several values of…</source>
        <translation>尝试多个取值…</translation>
    </message>
    <message>
        <source>Makes a sweep: a run for each combination and seed. The held-out folds choose the best setting, and only that is scored on the test set.</source>
        <translation>生成一次扫参：每种组合和每个种子各运行一次。由留出折选出最佳设置，只有它会在测试集上评分。</translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation>%1 的取值</translation>
    </message>
    <message>
        <source>Each is %1.</source>
        <translation>每个取值为%1。</translation>
    </message>
    <message>
        <source>Take only one value of %1</source>
        <translation>%1 只取一个值</translation>
    </message>
</context>
<context>
    <name>epilogue::SweepPlot</name>
    <message>
        <source>Held out (%)</source>
        <translation>留出（%）</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>准确率（%）</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>随机水平</translation>
    </message>
    <message>
        <source>Dot: a setting. Whiskers: its seeds. Band: the best one’s 95% interval.</source>
        <translation>点：一个设置。须线：其各个种子。色带：最佳设置的 95% 区间。</translation>
    </message>
</context>
<context>
    <name>epilogue::SweepTab</name>
    <message>
        <source>Sweep</source>
        <translation>扫参</translation>
    </message>
    <message>
        <source>Accuracy against each option</source>
        <translation>准确率随各选项的变化</translation>
    </message>
    <message>
        <source>Show Curves</source>
        <translation>显示曲线</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Test the Best</source>
        <translation>测试最佳设置</translation>
    </message>
    <message numerus="yes">
        <source>Choose without the %n unfinished run(s)?</source>
        <translation>
            <numerusform>不等 %n 次未完成的运行就选择吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>A sweep sends only one setting to the test set. The choice stays, even if another setting does better later.</source>
        <translation>一次扫参只把一个设置送去测试集。即使之后别的设置更好，选择也不会改变。</translation>
    </message>
    <message>
        <source>No sweeps yet</source>
        <translation>还没有扫参</translation>
    </message>
    <message>
        <source>Choose an option under “Try several values of…” in New Run. The held-out folds pick the best setting, and only that one is scored on the test set.</source>
        <translation>请在“新建运行”的“尝试多个取值…”中选择一个选项。由留出折选出最佳设置，只有它会在测试集上评分。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>epilogue::ThemeAccuracyTab</name>
    <message>
        <source>No accuracies to show</source>
        <translation>没有可显示的准确率</translation>
    </message>
    <message>
        <source>Choose a dataset with answers under Show, to see in which themes its endings give most away.</source>
        <translation>在上方选择一个有答案的数据集，查看其结局在哪些主题中泄露最多。</translation>
    </message>
    <message>
        <source>The systems are not scored yet</source>
        <translation>系统尚未评分</translation>
    </message>
    <message>
        <source>That takes a moment, unless it was stopped.</source>
        <translation>这需要片刻，除非已被停止。</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>subtheme</source>
        <translation>子主题</translation>
    </message>
    <message>
        <source>No item of this theme has an answer.</source>
        <translation>该主题中没有带答案的条目。</translation>
    </message>
</context>
<context>
    <name>epilogue::ThemeArcsTab</name>
    <message>
        <source>Arcs by theme</source>
        <translation>各主题的弧线</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Per cent of each theme’s stories. Blue ▲ is reliably more than in the other themes, and orange ▼ less, corrected for the number of cells. Choose a cell to list its stories.</source>
        <translation>占各主题故事的百分比。蓝色 ▲ 表示可靠地多于其他主题，橙色 ▼ 表示少于，已按格数校正。选择一格可列出其故事。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stories. In the other themes: %1.</source>
        <translation>
            <numerusform>%Ln 篇故事。其他主题中：%1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>epilogue::ThemePanel</name>
    <message>
        <source>Themes</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Map It by Itself</source>
        <translation>单独绘图</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>故事</translation>
    </message>
    <message>
        <source>Stab.</source>
        <translation>稳定性</translation>
    </message>
    <message>
        <source>Stability: how alike the theme comes out from random halves of its parent’s stories, from 0 to 1. Under 0.6 it is doubtful, and marked.</source>
        <translation>稳定性：从上级主题的随机一半故事中得到的该主题有多相似，从 0 到 1。低于 0.6 即存疑，并加标记。</translation>
    </message>
    <message>
        <source>Name it</source>
        <translation>为它命名</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>添加备注</translation>
    </message>
    <message>
        <source>Saves the theme as a slice, and makes an atlas of that.</source>
        <translation>把该主题保存为切片，并为其生成图集。</translation>
    </message>
    <message>
        <source>All stories</source>
        <translation>全部故事</translation>
    </message>
    <message>
        <source>Choose a theme to look into it. “?” marks a stability under 0.6.</source>
        <translation>选择一个主题以深入查看。“?”表示稳定性低于 0.6。</translation>
    </message>
</context>
<context>
    <name>epilogue::TrainForm</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>训练集</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>语料库</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Decides the folds and the initial weights.</source>
        <translation>决定各折的划分和初始权重。</translation>
    </message>
    <message>
        <source>Queues one run for each of this many consecutive seeds.</source>
        <translation>为这么多个连续的随机种子各排一次运行。</translation>
    </message>
    <message>
        <source>Also run it without the plot</source>
        <translation>同时运行不含情节的版本</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>How many runs train side by side on the CPU. They share the cores.</source>
        <translation>在 CPU 上同时训练的运行数。它们共用各个核心。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>None with answers</source>
        <translation>没有带答案的</translation>
    </message>
    <message>
        <source>Scored once, at the end, and logged. Choose settings by held-out accuracy.</source>
        <translation>仅在最后评分一次并记录。请按留出准确率选择设置。</translation>
    </message>
    <message>
        <source>Queues its ending-only twin, with the same options and seed. Results shows the two side by side.</source>
        <translation>以相同的选项和种子将只读结局的对照运行加入队列。结果页会并排显示两者。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>运行位置</translation>
    </message>
    <message>
        <source>Preview of the prompt</source>
        <translation>提示预览</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>A Slurm cluster</source>
        <translation>Slurm 集群</translation>
    </message>
    <message>
        <source>S&amp;tories</source>
        <translation>故事(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Train on</source>
        <translation>训练集(&amp;T)</translation>
    </message>
    <message>
        <source>T&amp;est on</source>
        <translation>测试集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Corpus</source>
        <translation>语料库(&amp;C)</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Seeds to run</source>
        <translation>种子个数</translation>
    </message>
    <message>
        <source>R&amp;un on</source>
        <translation>运行位置(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Runs at once</source>
        <translation>同时运行数</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>新建运行</translation>
    </message>
    <message>
        <source>I&amp;tems</source>
        <translation>条目(&amp;T)</translation>
    </message>
    <message>
        <source>Also plac&amp;e</source>
        <translation>同时放置(&amp;E)</translation>
    </message>
    <message>
        <source>Run all four conditions</source>
        <translation>运行全部四种条件</translation>
    </message>
    <message>
        <source>With the plot, without it, with another story’s, and with only the list of options. The first run’s details compare them.</source>
        <translation>有情节、无情节、换成别的故事的情节，以及只有选项列表。第一次运行的详情会比较它们。</translation>
    </message>
    <message>
        <source>The first item, with what is scored in ⟦ ⟧:</source>
        <translation>第一个条目，⟦ ⟧ 内为评分的部分：</translation>
    </message>
    <message numerus="yes">
        <source>Start a Sweep of %Ln Run(s)</source>
        <translation>
            <numerusform>开始扫参（%Ln 次运行）</numerusform>
        </translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>A GPU</source>
        <translation>一块 GPU</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>epilogue::TrainPage</name>
    <message>
        <source>New run</source>
        <translation>新建运行</translation>
    </message>
    <message>
        <source>Runs and sweeps</source>
        <translation>运行与扫参</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>扫参</translation>
    </message>
    <message>
        <source>Train one model on the endings only, and one on the whole story. The gap between them is what the story adds.</source>
        <translation>训练一个只看结局的模型和一个看完整故事的模型。两者的差距就是故事的贡献。</translation>
    </message>
    <message>
        <source>New Run…</source>
        <translation>新建运行…</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>还没有运行</translation>
    </message>
    <message>
        <source>Nothing to train on yet</source>
        <translation>还没有可训练的数据</translation>
    </message>
    <message>
        <source>Training curves are drawn here. Models need items with answers.</source>
        <translation>训练曲线会绘制在这里。模型需要带答案的条目。</translation>
    </message>
    <message>
        <source>Import Stories…</source>
        <translation>导入故事…</translation>
    </message>
</context>
<context>
    <name>epilogue::TrialView</name>
    <message>
        <source>Item</source>
        <translation>条目</translation>
    </message>
</context>
<context>
    <name>epilogue::VoteList</name>
    <message>
        <source>%1, with the plot (%2)</source>
        <translation>%1，看情节（%2）</translation>
    </message>
    <message>
        <source>%1, endings only (%2)</source>
        <translation>%1，只看结局（%2）</translation>
    </message>
    <message>
        <source>The current item appears here, with what every system and person chose.</source>
        <translation>当前条目会显示在这里，并附上每个系统和每个人的选择。</translation>
    </message>
    <message>
        <source>Reads the story</source>
        <translation>阅读故事</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人类</translation>
    </message>
    <message>
        <source>Endings only</source>
        <translation>只看结局</translation>
    </message>
    <message numerus="yes">
        <source>%n more rule(s) prefer no ending here.</source>
        <translation>
            <numerusform>另有 %n 条规则在此没有偏好。</numerusform>
        </translation>
    </message>
    <message>
        <source>No system has answered this item.</source>
        <translation>还没有系统回答过此条目。</translation>
    </message>
</context>
<context>
    <name>epilogue::VotesTab</name>
    <message>
        <source>Fix These</source>
        <translation>修复这些</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>For the label</source>
        <translation>支持标注答案</translation>
    </message>
    <message>
        <source>None fits</source>
        <translation>都不合适</translation>
    </message>
    <message>
        <source>Several fit</source>
        <translation>多个都合适</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>用时中位数</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Votes by item</source>
        <translation>各条目的投票</translation>
    </message>
    <message>
        <source>The item, its votes and its notes</source>
        <translation>条目及其投票和备注</translation>
    </message>
    <message>
        <source>From the study “%1”</source>
        <translation>来自研究“%1”</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message numerus="yes">
        <source>People reject the label of %L1 of %Ln item(s): most chose another ending, or said that none or several fit.</source>
        <translation>
            <numerusform>在 %Ln 个条目中，有 %L1 个的标注答案不被认可：多数人选了别的结局，或认为都不合适或多个都合适。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everyone guessed right on %L1 of %Ln item(s) without the plot. Luck alone can do that.</source>
        <translation>
            <numerusform>在 %Ln 个条目中，有 %L1 个在没有情节时所有人都猜对了。这可能只是运气。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln vote(s)</source>
        <translation>
            <numerusform>%Ln 票</numerusform>
        </translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>备注：%1</translation>
    </message>
</context>
<context>
    <name>epilogue::WelcomePage</name>
    <message>
        <source>Open the &amp;Sample</source>
        <translation>打开示例(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>新建项目(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>打开项目(&amp;O)…</translation>
    </message>
    <message>
        <source>Get a Real &amp;Benchmark…</source>
        <translation>获取真实基准(&amp;B)…</translation>
    </message>
    <message>
        <source>The sample has model-written stories and items. Audit them, read a model’s attention, and repair them. Nothing is downloaded.</source>
        <translation>示例包含由模型撰写的故事和条目。您可以审计它们、查看模型的注意力并修复它们。不会下载任何内容。</translation>
    </message>
    <message>
        <source>Work on real data</source>
        <translation>处理真实数据</translation>
    </message>
    <message>
        <source>Fetch HellaSwag, ARC or another benchmark from Hugging Face, or drop your own files here. A project is one file that holds all of your work.</source>
        <translation>从 Hugging Face 获取 HellaSwag、ARC 或其他基准，或把您自己的文件拖到这里。一个项目就是一个文件，保存您的全部工作。</translation>
    </message>
    <message>
        <source>Epilogue</source>
        <translation>Epilogue</translation>
    </message>
    <message>
        <source>Is a story benchmark solved by understanding, or by its endings alone?</source>
        <translation>故事基准是靠理解解决的，还是仅靠结局？</translation>
    </message>
    <message>
        <source>Look around first</source>
        <translation>先看一看</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
</context>
<context>
    <name>epilogue::WordListsDialog</name>
    <message>
        <source>Negation words</source>
        <translation>否定词</translation>
    </message>
    <message>
        <source>Sentiment valences</source>
        <translation>情感值</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Word Lists</source>
        <translation>词表</translation>
    </message>
    <message>
        <source>dull -1.5</source>
        <translation>dull -1.5</translation>
    </message>
    <message>
        <source>Separated by commas. They also reverse the sentiment of the next three tokens. Leave it empty for the list of Cai et al.</source>
        <translation>以英文逗号分隔。它们还会反转其后三个词元的情感。留空则使用 Cai 等人的词表。</translation>
    </message>
    <message>
        <source>A word and a number on each line, to add to VADER’s lexicon or to overrule it. Its own run from -4 to 4.</source>
        <translation>每行一个词和一个数，用于补充或覆盖 VADER 词典。其原有取值为 -4 至 4。</translation>
    </message>
</context>
<context>
    <name>epilogue::Workbench</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>故事</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>聚类</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏差</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
</context>
</TS>
