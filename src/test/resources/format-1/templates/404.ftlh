<#import "/layout.ftlh" as layout>
<#assign head><meta name="robots" content="noindex"></#assign>
<@layout.frame head>
<header class="lead hero">
<h1>${page.title}</h1>
<p>${page.description}</p>
</header>
<p><a class="button" href="${root}scenarios/index.html">Find a scenario</a> <a class="button" href="${root}index.html">Go to the home page</a></p>
</@layout.frame>
