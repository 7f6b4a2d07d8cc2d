#include "ui/report/report_dialog.h"

#include "ui/pdf/pdf.h"
#include "ui/pdf/report_file.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/layouts.h"
#include "ui/workspace/workspace.h"

#include <QDialog>
#include <QListWidget>
#include <QScrollBar>

namespace epilogue {
namespace {

constexpr int mostPreviewedPages = 30;

struct ReportPreview {
    std::shared_ptr<const Document> document;
    std::vector<QImage> images;
    int pages = 0;
};

void addTicked(QListWidget* list, const QString& text) {
    auto* entry = new QListWidgetItem(text, list);
    entry->setCheckState(Qt::Checked);
}

bool isTicked(const QListWidget* list, int row) {
    return list->item(row)->checkState() == Qt::Checked;
}

class ReportDialog : public QDialog {
public:
    ReportDialog(Workspace& workspace, QWidget* parent)
        : QDialog(parent), m_workspace(workspace), m_datasets(workspace.overview().datasets),
          m_datasetList(named(new QListWidget, "reportDatasets", Tr::tr("Datasets"))),
          m_sectionList(named(new QListWidget, "reportSections", Tr::tr("Sections"))),
          m_pages(column({}, space::wide)),
          m_scroller(named(makeReadingArea(withMargin(m_pages, space::normal), {}), "reportPages",
                           Tr::tr("The report’s pages"))),
          m_status(named(makeParagraph(), "reportStatus", {})),
          m_save(makeButton("saveReportAs", Tr::tr("Save…"), Role::Primary)) {
        constexpr QSize size(1140, 670);
        constexpr int settlingMilliseconds = 250;
        setWindowTitle(Tr::tr("Report"));
        for (const Dataset& dataset : m_datasets) {
            addTicked(m_datasetList, dataset.name);
        }
        for (const ReportSectionName& name : reportSections()) {
            addTicked(m_sectionList, name.title);
        }
        for (QListWidget* list : {m_datasetList, m_sectionList}) {
            list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
            list->setTextElideMode(Qt::ElideMiddle);
            connect(list, &QListWidget::itemChanged, this, &ReportDialog::outdate);
        }
        QBoxLayout* lists = column({makeLabel(Tr::tr("Datasets"), Role::Heading),
                                    {m_datasetList, 1},
                                    makeLabel(Tr::tr("Sections"), Role::Heading),
                                    {m_sectionList, 3}});
        setLayout(withMargin(column({{row({{lists, 1}, {m_scroller, 3}}, space::wide), 1},
                                     row({{m_status, 1}, makeDialogButtons(this, m_save)})}),
                             space::wide));
        resize(size);
        m_datasetList->setFocus();
        m_settling.setSingleShot(true);
        m_settling.setInterval(settlingMilliseconds);
        connect(&m_settling, &QTimer::timeout, this, &ReportDialog::compose);
        outdate();
    }
    ~ReportDialog() override { m_composing.cancel(); }
    Q_DISABLE_COPY_MOVE(ReportDialog)

    /// The dialog stays until a file is named, so that cancelling that keeps the ticks.
    void accept() override {
        askWhereToSave(this, Tr::tr("Save Report"),
                       Tr::tr("PDF (*.pdf);;HTML (*.html);;Tables and figures for LaTeX (*.zip)"),
                       QFileInfo(m_workspace.path()).completeBaseName(), Existing::AskToReplace,
                       [this, document = m_document](const QString& path) {
                           m_workspace.startAnnouncedJob(
                               Tr::tr("Writing the report"), Lane::Interactive,
                               [document, path](Project& /*project*/, const Monitor& /*monitor*/) {
                                   saveDocument(*document, path);
                                   return Tr::tr("Wrote %1.").arg(path);
                               });
                           done(Accepted);
                       });
    }

private:
    [[nodiscard]] ReportChoice ticked() const {
        ReportChoice choice;
        for (int row = 0; row < m_datasetList->count(); ++row) {
            if (isTicked(m_datasetList, row)) {
                choice.datasets.insert(m_datasets.at(row).id);
            }
        }
        for (int row = 0; const ReportSectionName& name : reportSections()) {
            if (isTicked(m_sectionList, row++)) {
                choice.sections.insert(name.section);
            }
        }
        return choice;
    }

    void outdate() {
        m_composing.cancel();
        m_save->setEnabled(false);
        const ReportChoice choice = ticked();
        if (choice.datasets.empty() || choice.sections.empty()) {
            m_settling.stop();
            showPages({});
            m_status->setText(Tr::tr("Tick at least one dataset and one section."));
        } else {
            m_status->setText(Tr::tr("Laying out the report…"));
            m_settling.start();
        }
    }

    void compose() {
        constexpr int a4Dots = 794;
        const double ratio = devicePixelRatioF();
        const int room =
            m_scroller->width() - m_scroller->verticalScrollBar()->sizeHint().width() - (3 * space::normal);
        m_workspace.startJob(
            m_composing, Tr::tr("Laying out the report"),
            [choice = ticked(), ratio, scale = ratio * std::min(1.0, fractionOf(room, a4Dots))](
                Project& project, const Monitor& monitor) {
                ReportPreview preview{
                    .document = std::make_shared<const Document>(makeReport(project, choice, monitor))};
                preview.pages =
                    drawPages(*preview.document, scale, mostPreviewedPages, preview.images, monitor.stop);
                for (QImage& image : preview.images) {
                    image.setDevicePixelRatio(ratio);
                }
                return preview;
            },
            [this](const ReportPreview& preview) { adopt(preview); },
            [this] {
                showPages({});
                m_status->setText(Tr::tr("The report was not finished. Change a tick to try again."));
            });
    }

    void adopt(const ReportPreview& preview) {
        m_document = preview.document;
        showPages(preview.images);
        const QString count = preview.pages > mostPreviewedPages
                                  ? Tr::tr("The preview shows the first %1 of %2 pages.")
                                        .arg(mostPreviewedPages)
                                        .arg(preview.pages)
                                  : Tr::tr("Pages: %1.").arg(preview.pages);
        m_status->setText(count + u' ' + Tr::tr("A section with nothing to show is left out."));
        m_save->setEnabled(true);
    }

    void showPages(const std::vector<QImage>& images) {
        for (const QLabel* sheet : m_scroller->widget()->findChildren<QLabel*>()) {
            delete sheet;
        }
        for (int number = 0; const QImage& image : images) {
            QLabel* sheet = named(makeLabel(), "reportPage", Tr::tr("Page %1").arg(++number));
            sheet->setPixmap(QPixmap::fromImage(image));
            sheet->setFrameShape(QFrame::Box);
            m_pages->addWidget(sheet, 0, Qt::AlignHCenter | Qt::AlignTop);
        }
    }

    Workspace& m_workspace;
    std::vector<Dataset> m_datasets;
    QListWidget* m_datasetList;
    QListWidget* m_sectionList;
    QBoxLayout* m_pages;
    QScrollArea* m_scroller;
    QLabel* m_status;
    QPushButton* m_save;
    QTimer m_settling;
    JobChannel m_composing;
    std::shared_ptr<const Document> m_document;
};

} // namespace

void previewReport(Workspace& workspace, QWidget* parent) {
    showDialog(new ReportDialog(workspace, parent));
}

} // namespace epilogue
