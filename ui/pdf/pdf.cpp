#include "ui/pdf/pdf.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "ui/pdf/pdf_strips.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>

#include <span>

namespace epilogue {
namespace {

constexpr double footer = 28;
constexpr int dotsInAnInch = 96;

using PageStrips = std::vector<const Strip*>;

/// Returns the room for a page's contents.
QSizeF setUpA4(QPdfWriter& pdf) {
    constexpr double marginMillimetres = 17;
    pdf.setCreator(u"Epilogue"_s);
    pdf.setResolution(dotsInAnInch);
    pdf.setPageSize(QPageSize::A4);
    pdf.setPageMargins(QMarginsF() + marginMillimetres, QPageLayout::Millimeter);
    return {static_cast<double>(pdf.width()), pdf.height() - footer};
}

/// The height of the first strip and of those that must share its page.
double heightOfGroup(std::span<const Strip> strips) {
    double height = 0;
    for (const Strip& strip : strips) {
        height += strip.spaceAbove + strip.height;
        if (!strip.staysWithNext) {
            break;
        }
    }
    return height;
}

std::vector<PageStrips> paginated(std::span<const Strip> strips, double pageHeight) {
    std::vector<PageStrips> pages;
    while (!strips.empty()) {
        PageStrips& page = pages.emplace_back();
        double top = 0;
        const auto place = [&](const Strip& strip) {
            top += (top > 0 ? strip.spaceAbove : 0) + strip.height;
            page.push_back(&strip);
        };
        const auto nextFits = [&] {
            const double group = heightOfGroup(strips);
            // A group that no page could hold is placed strip by strip.
            return top + (group > pageHeight ? strips.front().spaceAbove + strips.front().height : group) <=
                   pageHeight;
        };
        if (strips.front().tableHeader) {
            place(*strips.front().tableHeader);
        }
        do {
            place(strips.front());
            strips = strips.subspan(1);
        } while (!strips.empty() && !page.back()->endsPage && nextFits());
    }
    return pages;
}

void paintStrips(QPainter& painter, const PageStrips& strips) {
    double top = 0;
    for (const Strip* strip : strips) {
        top += top > 0 ? strip->spaceAbove : 0;
        painter.save();
        painter.translate(0, top);
        strip->paint(painter);
        painter.restore();
        top += strip->height;
    }
}

void paintPage(QPainter& painter, const PageStrips& strips, int number, QSizeF room) {
    constexpr int numberPixels = 12;
    paintStrips(painter, strips);
    QFont font(u"Open Sans"_s);
    font.setPixelSize(numberPixels);
    painter.setFont(font);
    painter.drawText(QRectF(0, room.height(), room.width(), footer), Qt::AlignHCenter | Qt::AlignBottom,
                     QString::number(number));
}

} // namespace

QByteArray pdfOf(const Document& document) {
    return bytesWrittenBy([&](QIODevice& bytes) {
        QPdfWriter pdf(&bytes);
        pdf.setTitle(document.title());
        const QSizeF room = setUpA4(pdf);
        const std::vector<Strip> strips = stripsOf(document, pdf, room);
        QPainter painter(&pdf);
        for (int number = 0; const PageStrips& page : paginated(strips, room.height())) {
            if (++number > 1) {
                pdf.newPage();
            }
            paintPage(painter, page, number, room);
        }
    });
}

QByteArray pdfOfFigure(const Document::Figure& figure) {
    return bytesWrittenBy([&](QIODevice& bytes) {
        QPdfWriter pdf(&bytes);
        const QSizeF room = setUpA4(pdf);
        const std::vector<Strip> strips = stripsOfFigure(figure, pdf, room);
        PageStrips page;
        double height = 0;
        for (const Strip& strip : strips) {
            height += (page.empty() ? 0 : strip.spaceAbove) + strip.height;
            page.push_back(&strip);
        }
        pdf.setPageMargins({});
        pdf.setPageSize(QPageSize(QSizeF(room.width() + 2, height + 2) / dotsInAnInch, QPageSize::Inch, {},
                                  QPageSize::ExactMatch));
        QPainter painter(&pdf);
        paintStrips(painter, page);
    });
}

int drawPages(const Document& document, double scale, int most, std::vector<QImage>& images,
              const std::stop_token& stop) {
    // Text is measured for a PDF that is never written, so that lines and pages break as in the saved one.
    QBuffer unused;
    QPdfWriter pdf(&unused);
    const QSizeF room = setUpA4(pdf);
    const std::vector<Strip> strips = stripsOf(document, pdf, room);
    const std::vector<PageStrips> pages = paginated(strips, room.height());
    for (int index = 0; index < std::min<qsizetype>(most, std::ssize(pages)); ++index) {
        throwIfStopped(stop);
        QImage& image = images.emplace_back(pdf.pageLayout().fullRectPixels(dotsInAnInch).size() * scale,
                                            QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(scale, scale);
        painter.translate(pdf.pageLayout().paintRectPixels(dotsInAnInch).topLeft());
        paintPage(painter, pages[index], index + 1, room);
    }
    return static_cast<int>(pages.size());
}

} // namespace epilogue
