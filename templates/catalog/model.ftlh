<#-- A model: what it costs to fine-tune and to serve, what it fits on, and its API prices. -->
<#import "/layout.ftlh" as layout>
<#import "/parts/exhibit.ftlh" as exhibit>
<#import "/parts/appendix.ftlh" as appendix>
<@layout.frame>
<header class="lead">
<nav class="trail" aria-label="Breadcrumb"><a href="${parent.href}">${parent.title}</a></nav>
<h1>${page.title}</h1>
<p>${lead}</p>
</header>
<#list jobs>
<section id="costs" aria-label="Costs">
<ul class="cards jobs">
<#items as job>
<li>
<h2>${job.title}</h2>
<p class="card-figure"><b>${job.figure}</b> <small>${job.caption}</small></p>
<p class="card-sentence">${job.sentence}<#list job.warnings as words> <span class="tag warn">${words}</span></#list></p>
<a class="button" href="${job.href}" aria-label="Put in your own numbers: ${job.title}">Put in your own numbers</a>
</li>
</#items>
</ul>
<p class="intro">${assumed}</p>
</section>
</#list>
<div class="catalog">
<#list exhibits as each><@exhibit.section each/></#list>
<@appendix.disclosure disclosure/>
<@appendix.sources sources downloads/>
</div>
</@layout.frame>
