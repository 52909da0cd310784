<#-- What surrounds every page. `head` is more markup for the head element. -->
<#macro frame head="">
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${page.title}<#if page.title != site.title> · ${site.title}</#if></title>
<meta name="description" content="${page.description}">
<meta property="og:type" content="website">
<meta property="og:site_name" content="${site.title}">
<meta property="og:title" content="${page.title}">
<meta property="og:description" content="${page.description}">
<#if page.url?has_content>
<meta property="og:url" content="${page.url}">
<link rel="canonical" href="${page.url}">
</#if>
<link rel="icon" href="${root}${site.logo}">
<link rel="stylesheet" href="${root}assets/css/site.css">
<script defer src="${root}assets/js/tables.js"></script>
${head}
</head>
<body>
<a class="skip" href="#main">Skip to content</a>
<#include "/parts/header.ftlh">
<main id="main">
<#nested>
</main>
<#include "/parts/footer.ftlh">
</body>
</html>
</#macro>
