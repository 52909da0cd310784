<#-- A GPU, a provider, their indexes, all prices, coverage or downloads. -->
<#import "/layout.ftlh" as layout>
<#import "/parts/exhibit.ftlh" as exhibit>
<#import "/parts/scenarios.ftlh" as scenarios>
<#import "/parts/appendix.ftlh" as appendix>
<@layout.frame>
<header class="lead">
<#if parent??><nav class="trail" aria-label="Breadcrumb"><a href="${parent.href}">${parent.title}</a></nav></#if>
<h1>${page.title}</h1>
<p>${lead}</p>
</header>
<#if exhibits?size gt 2><div class="report">
<nav class="contents" aria-label="On this page">
<#list exhibits as each><a href="#${each.id}">${each.title}</a></#list>
<#if wins?? && wins.count gt 0><a href="#scenarios">Where it wins</a></#if>
<a href="#sources">Sources and data</a>
</nav>
<#else><div></#if>
<div class="sections">
<#list exhibits as each><@exhibit.section each/></#list>
<#if wins?? && wins.count gt 0>
<section id="scenarios">
<h2>Where it wins</h2>
<p class="intro">Scenarios whose answer names it.</p>
<@scenarios.list wins.shown/>
<#if wins.shown?size lt wins.count>
<p class="rest"><span>Showing ${wins.shown?size} of ${wins.count}.</span> <a href="${wins.rest}">Search the scenarios for the rest</a></p>
</#if>
</section>
</#if>
<#if !exhibits?has_content>
<section id="files">
<h2>Files</h2>
<ul class="tiles"><#list downloads as file><li><a href="${file.href}">${file.title}</a> <span>${file.description}</span></li></#list></ul>
</section>
</#if>
<@appendix.disclosure disclosure/>
<@appendix.sources sources exhibits?has_content?then(downloads, [])/>
</div>
</div>
</@layout.frame>
