// PDFKit takes a font that fontkit has opened, which its published types don't know yet.
declare namespace PDFKit.Mixins {
  interface PDFFont {
    font(source: import('fontkit').Font, size: number): this;
  }
}
