<#-- What surrounds a page for an iframe: none of the site but its colours. -->
<#macro frame>
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${page.title}</title>
<base target="_blank">
<link rel="icon" href="${root}${site.logo}">
<link rel="stylesheet" href="${root}assets/css/site.css">
<link rel="stylesheet" href="${root}assets/embed.css">
<script src="${root}assets/embed-frame.js"></script>
<script defer src="${root}assets/js/price-age.js"></script>
</head>
<body class="embed">
<main>
<#nested>
</main>
</body>
</html>
</#macro>
