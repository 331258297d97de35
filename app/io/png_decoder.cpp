#include "io/png_decoder.h"

#include <png.h>

#include <bit>
#include <cstring>
#include <new>

namespace graze::app {
namespace {

/// libpng leaves a failed call by `longjmp`, so no function here that calls it holds anything with a destructor.
class PngReader {
public:
    explicit PngReader(std::string_view bytes)
        : m_rest(bytes), m_png(png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, giveUp, ignore)),
          m_info(png_create_info_struct(m_png))
    {
    }
    ~PngReader() { png_destroy_read_struct(&m_png, &m_info, nullptr); }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;

    bool read(Image& image)
    {
        if (m_info == nullptr) {
            throw std::bad_alloc();
        }
        if (setjmp(png_jmpbuf(m_png)) != 0) {
            return false;
        }
        png_set_read_fn(m_png, &m_rest, supply);
        png_set_benign_errors(m_png, 1);
        png_set_option(m_png, PNG_MAXIMUM_INFLATE_WINDOW, PNG_OPTION_ON);
        png_read_info(m_png, m_info);
        const int passes = askForImagePixels();
        image.width = static_cast<int>(png_get_image_width(m_png, m_info));
        image.height = static_cast<int>(png_get_image_height(m_png, m_info));
        image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
        for (int pass = 0; pass < passes; ++pass) {
            for (std::size_t start = 0; start < image.pixels.size(); start += image.width) {
                png_read_row(m_png, reinterpret_cast<png_bytep>(&image.pixels[start]), nullptr);
            }
        }
        png_read_end(m_png, nullptr);
        return true;
    }

private:
    /// Returns the number of passes over the rows.
    int askForImagePixels()
    {
        constexpr bool isAlphaLast = std::endian::native == std::endian::little;
        png_set_expand(m_png);
        png_set_scale_16(m_png);
        png_set_gray_to_rgb(m_png);
        png_set_add_alpha(m_png, 0xff, isAlphaLast ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
        (isAlphaLast ? png_set_bgr : png_set_swap_alpha)(m_png);
        const int passes = png_set_interlace_handling(m_png);
        png_read_update_info(m_png, m_info);
        return passes;
    }

    static void giveUp(png_structp png, png_const_charp) { png_longjmp(png, 1); }
    static void ignore(png_structp, png_const_charp) {}

    static void supply(png_structp png, png_bytep target, std::size_t count)
    {
        auto& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
        if (count > rest.size()) {
            png_longjmp(png, 1);
        }
        std::memcpy(target, rest.data(), count);
        rest.remove_prefix(count);
    }

    std::string_view m_rest;
    png_structp m_png;
    png_infop m_info;
};

} // namespace

std::optional<Image> decodePng(std::string_view bytes)
{
    Image image;
    return PngReader(bytes).read(image) ? std::optional(std::move(image)) : std::nullopt;
}

} // namespace graze::app
