<#import "/layout.ftlh" as layout>
<#import "/parts/pages.ftlh" as pageList>
<#import "/parts/exhibit.ftlh" as exhibit>
<@layout.frame>
<article>
<header class="lead">
<#if parent??><nav class="trail" aria-label="Breadcrumb"><a href="${parent.href}">${parent.title}</a></nav></#if>
<h1>${page.title}</h1>
<#if summary?has_content><p>${summary}</p></#if>
<#if date?has_content || tags?has_content>
<p class="byline">${date}<#list tags as tag> <a class="tag" href="${root}scenarios/index.html?q=${tag?url("UTF-8")}">${tag}</a></#list></p>
</#if>
</header>
<div class="prose">
<#if ties?? && site.disclosure?has_content><p class="statement">${site.disclosure}</p></#if>
${body}
</div>
<#if ties??><@exhibit.section ties/></#if>
<#if readNext?has_content>
<section>
<#if !page.path?ends_with("index.html")><h2>Read next</h2></#if>
<@pageList.tiles readNext/>
</section>
</#if>
</article>
</@layout.frame>
