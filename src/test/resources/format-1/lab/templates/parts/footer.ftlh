<footer id="own-footer"><a href="${root}index.html">${site.title}</a>, by ${site.publisher}: ${page.title} at ${page.path}, as of ${site.asOf}.</footer>
